<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="trees" tilewidth="32" tileheight="48" tilecount="1" columns="1">
 <image source="tree.png" width="32" height="48"/>
 <tile id="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="11" y="36" width="10" height="9"/>
  </objectgroup>
 </tile>
</tileset>
