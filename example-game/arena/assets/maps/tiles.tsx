<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="16" tileheight="16" tilecount="320" columns="16">
 <image source="tiles.png" width="256" height="320"/>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="320"/>
   <frame tileid="80" duration="320"/>
   <frame tileid="96" duration="320"/>
   <frame tileid="80" duration="320"/>
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="320"/>
   <frame tileid="81" duration="320"/>
   <frame tileid="97" duration="320"/>
   <frame tileid="81" duration="320"/>
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="320"/>
   <frame tileid="82" duration="320"/>
   <frame tileid="98" duration="320"/>
   <frame tileid="82" duration="320"/>
  </animation>
 </tile>
 <tile id="67">
  <animation>
   <frame tileid="67" duration="320"/>
   <frame tileid="83" duration="320"/>
   <frame tileid="99" duration="320"/>
   <frame tileid="83" duration="320"/>
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="320"/>
   <frame tileid="84" duration="320"/>
   <frame tileid="100" duration="320"/>
   <frame tileid="84" duration="320"/>
  </animation>
 </tile>
 <tile id="69">
  <animation>
   <frame tileid="69" duration="320"/>
   <frame tileid="85" duration="320"/>
   <frame tileid="101" duration="320"/>
   <frame tileid="85" duration="320"/>
  </animation>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="320"/>
   <frame tileid="86" duration="320"/>
   <frame tileid="102" duration="320"/>
   <frame tileid="86" duration="320"/>
  </animation>
 </tile>
 <tile id="71">
  <animation>
   <frame tileid="71" duration="320"/>
   <frame tileid="87" duration="320"/>
   <frame tileid="103" duration="320"/>
   <frame tileid="87" duration="320"/>
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="320"/>
   <frame tileid="88" duration="320"/>
   <frame tileid="104" duration="320"/>
   <frame tileid="88" duration="320"/>
  </animation>
 </tile>
 <tile id="73">
  <animation>
   <frame tileid="73" duration="320"/>
   <frame tileid="89" duration="320"/>
   <frame tileid="105" duration="320"/>
   <frame tileid="89" duration="320"/>
  </animation>
 </tile>
 <tile id="74">
  <animation>
   <frame tileid="74" duration="320"/>
   <frame tileid="90" duration="320"/>
   <frame tileid="106" duration="320"/>
   <frame tileid="90" duration="320"/>
  </animation>
 </tile>
 <tile id="75">
  <animation>
   <frame tileid="75" duration="320"/>
   <frame tileid="91" duration="320"/>
   <frame tileid="107" duration="320"/>
   <frame tileid="91" duration="320"/>
  </animation>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="320"/>
   <frame tileid="92" duration="320"/>
   <frame tileid="108" duration="320"/>
   <frame tileid="92" duration="320"/>
  </animation>
 </tile>
 <tile id="77">
  <animation>
   <frame tileid="77" duration="320"/>
   <frame tileid="93" duration="320"/>
   <frame tileid="109" duration="320"/>
   <frame tileid="93" duration="320"/>
  </animation>
 </tile>
 <tile id="79">
  <animation>
   <frame tileid="79" duration="320"/>
   <frame tileid="95" duration="320"/>
   <frame tileid="111" duration="320"/>
   <frame tileid="95" duration="320"/>
  </animation>
 </tile>
 <tile id="288">
  <animation>
   <frame tileid="288" duration="700"/>
   <frame tileid="289" duration="700"/>
  </animation>
 </tile>
 <tile id="290">
  <animation>
   <frame tileid="290" duration="800"/>
   <frame tileid="291" duration="800"/>
  </animation>
 </tile>
 <tile id="292">
  <animation>
   <frame tileid="292" duration="900"/>
   <frame tileid="293" duration="900"/>
  </animation>
 </tile>
 <tile id="306">
  <animation>
   <frame tileid="306" duration="140"/>
   <frame tileid="307" duration="140"/>
   <frame tileid="308" duration="140"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Path" type="corner" tile="30">
   <wangcolor name="Path" color="#cf9a62" tile="-1" probability="1"/>
   <wangtile tileid="16" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="17" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="18" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="19" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="20" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="21" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="22" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="23" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="24" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="25" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="26" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="27" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="28" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="29" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="30" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Clover" type="corner" tile="46">
   <wangcolor name="Clover" color="#559b51" tile="-1" probability="1"/>
   <wangtile tileid="32" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="33" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="34" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="35" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="36" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="37" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="38" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="39" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="40" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="41" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="42" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="43" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="44" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="45" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Dune" type="corner" tile="62">
   <wangcolor name="Dune" color="#ddb276" tile="-1" probability="1"/>
   <wangtile tileid="48" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="49" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="50" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="51" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="52" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="53" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="54" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="55" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="56" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="57" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="58" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="59" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="60" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="61" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Water" type="corner" tile="78">
   <wangcolor name="Water" color="#3470b0" tile="-1" probability="1"/>
   <wangtile tileid="64" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="65" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="66" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="67" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="68" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="69" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="70" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="71" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="72" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="73" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="74" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="75" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="76" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="77" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="78" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="79" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
