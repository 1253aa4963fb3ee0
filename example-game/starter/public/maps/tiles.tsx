<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" tilecount="56" columns="8">
 <image source="tiles.png" width="128" height="112"/>
 <tile id="2" type="Flowers" probability="0.1"/>
 <tile id="3" type="Flowers" probability="0.1"/>
 <tile id="4" type="Hedge">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7" type="Bricks">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8" type="Bedrock">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="24" type="Rock">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="25" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
 </tile>
 <tile id="26" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
 </tile>
 <tile id="27" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
 </tile>
 <tile id="28" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
 </tile>
 <tile id="29" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
 </tile>
 <tile id="30" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
 </tile>
 <tile id="31" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
 </tile>
 <tile id="32" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
 </tile>
 <tile id="33" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
 </tile>
 <tile id="34" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
 </tile>
 <tile id="35" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
 </tile>
 <tile id="36" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
 </tile>
 <tile id="37" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
 </tile>
 <tile id="38" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
 </tile>
 <tile id="39" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
 </tile>
 <tile id="40" type="Slime">
  <animation>
   <frame tileid="40" duration="140"/>
   <frame tileid="41" duration="140"/>
   <frame tileid="40" duration="140"/>
   <frame tileid="42" duration="140"/>
  </animation>
 </tile>
 <tile id="43" type="Gem">
  <animation>
   <frame tileid="43" duration="200"/>
   <frame tileid="44" duration="200"/>
   <frame tileid="45" duration="200"/>
   <frame tileid="44" duration="200"/>
  </animation>
 </tile>
 <tile id="46" type="Torch">
  <animation>
   <frame tileid="46" duration="160"/>
   <frame tileid="47" duration="160"/>
  </animation>
 </tile>
 <tile id="48" type="Door"/>
 <tile id="49" type="Door"/>
 <tile id="50" type="Hero"/>
 <wangsets>
  <wangset name="Garden" type="corner" tile="-1">
   <wangcolor name="Grass" color="#74c25a" tile="0" probability="1"/>
   <wangcolor name="Path" color="#e6c88c" tile="23" probability="1"/>
   <wangcolor name="Pond" color="#47a3dd" tile="39" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="9" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="10" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="11" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="12" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="13" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="14" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="15" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="16" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="17" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="18" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="19" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="20" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="21" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="22" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="23" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="25" wangid="0,3,0,1,0,1,0,1"/>
   <wangtile tileid="26" wangid="0,1,0,3,0,1,0,1"/>
   <wangtile tileid="27" wangid="0,3,0,3,0,1,0,1"/>
   <wangtile tileid="28" wangid="0,1,0,1,0,3,0,1"/>
   <wangtile tileid="29" wangid="0,3,0,1,0,3,0,1"/>
   <wangtile tileid="30" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="31" wangid="0,3,0,3,0,3,0,1"/>
   <wangtile tileid="32" wangid="0,1,0,1,0,1,0,3"/>
   <wangtile tileid="33" wangid="0,3,0,1,0,1,0,3"/>
   <wangtile tileid="34" wangid="0,1,0,3,0,1,0,3"/>
   <wangtile tileid="35" wangid="0,3,0,3,0,1,0,3"/>
   <wangtile tileid="36" wangid="0,1,0,1,0,3,0,3"/>
   <wangtile tileid="37" wangid="0,3,0,1,0,3,0,3"/>
   <wangtile tileid="38" wangid="0,1,0,3,0,3,0,3"/>
   <wangtile tileid="39" wangid="0,3,0,3,0,3,0,3"/>
  </wangset>
 </wangsets>
</tileset>
