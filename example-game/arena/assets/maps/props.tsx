<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="48" tileheight="48" tilecount="20" columns="5">
 <image source="props.png" width="240" height="192"/>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="130"/>
   <frame tileid="13" duration="130"/>
   <frame tileid="14" duration="130"/>
  </animation>
 </tile>
 <tile id="15">
  <animation>
   <frame tileid="15" duration="130"/>
   <frame tileid="16" duration="130"/>
   <frame tileid="17" duration="130"/>
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="260"/>
   <frame tileid="19" duration="260"/>
  </animation>
 </tile>
</tileset>
