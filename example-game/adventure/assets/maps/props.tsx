<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="48" tileheight="48" tilecount="25" columns="5">
 <image source="props.png" width="240" height="240"/>
 <tile id="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="19" y="39" width="10" height="7"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <objectgroup draworder="index" id="2">
   <object id="1" x="19" y="39" width="10" height="7"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <objectgroup draworder="index" id="2">
   <object id="1" x="19" y="39" width="10" height="7"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <objectgroup draworder="index" id="2">
   <object id="1" x="19" y="39" width="10" height="7"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <objectgroup draworder="index" id="2">
   <object id="1" x="19" y="39" width="10" height="7"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <objectgroup draworder="index" id="2">
   <object id="1" x="19" y="39" width="10" height="7"/>
  </objectgroup>
 </tile>
 <tile id="6">
  <objectgroup draworder="index" id="2">
   <object id="1" x="15" y="37" width="18" height="9"/>
  </objectgroup>
 </tile>
 <tile id="7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="16" y="37" width="16" height="9"/>
  </objectgroup>
 </tile>
 <tile id="8">
  <objectgroup draworder="index" id="2">
   <object id="1" x="17" y="36" width="14" height="10"/>
  </objectgroup>
 </tile>
 <tile id="9">
  <objectgroup draworder="index" id="2">
   <object id="1" x="17" y="36" width="14" height="10"/>
  </objectgroup>
 </tile>
 <tile id="10">
  <objectgroup draworder="index" id="2">
   <object id="1" x="17" y="36" width="14" height="10"/>
  </objectgroup>
 </tile>
 <tile id="11">
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="30" width="38" height="16"/>
  </objectgroup>
 </tile>
 <tile id="12">
  <objectgroup draworder="index" id="2">
   <object id="1" x="18" y="39" width="12" height="7"/>
  </objectgroup>
  <animation>
   <frame tileid="12" duration="130"/>
   <frame tileid="20" duration="130"/>
   <frame tileid="21" duration="130"/>
  </animation>
 </tile>
 <tile id="13">
  <objectgroup draworder="index" id="2">
   <object id="1" x="19" y="39" width="10" height="7"/>
  </objectgroup>
  <animation>
   <frame tileid="13" duration="130"/>
   <frame tileid="22" duration="130"/>
   <frame tileid="23" duration="130"/>
  </animation>
 </tile>
 <tile id="14">
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="32" width="24" height="14"/>
  </objectgroup>
 </tile>
 <tile id="15">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="37" width="29" height="9"/>
  </objectgroup>
 </tile>
</tileset>
