<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ground" tilewidth="16" tileheight="16" tilecount="640" columns="32">
 <image source="ground.png" width="512" height="320"/>
 <tile id="0" type="Grass"/>
 <tile id="1" type="Grass"/>
 <tile id="2" type="Grass"/>
 <tile id="3" type="Path"/>
 <tile id="4" type="Grass"/>
 <tile id="5" type="Path"/>
 <tile id="6" type="Path"/>
 <tile id="7" type="Path"/>
 <tile id="8" type="Grass"/>
 <tile id="9" type="Path"/>
 <tile id="10" type="Path"/>
 <tile id="11" type="Path"/>
 <tile id="12" type="Path"/>
 <tile id="13" type="Path"/>
 <tile id="14" type="Path"/>
 <tile id="15" type="Path"/>
 <tile id="16" type="Grass"/>
 <tile id="17" type="Grass"/>
 <tile id="18" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="19" type="Grass"/>
 <tile id="20" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="21" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="22" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="23" type="Grass"/>
 <tile id="24" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="25" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="26" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="27" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="28" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="29" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="30" type="Path"/>
 <tile id="31" type="Path"/>
 <tile id="32" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="33" type="Path"/>
 <tile id="34" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="35" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="36" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="37" type="Path"/>
 <tile id="38" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="39" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="40" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="41" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="42" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="43" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="44" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="45" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="45" duration="320"/>
   <frame tileid="288" duration="320"/>
   <frame tileid="289" duration="320"/>
  </animation>
 </tile>
 <tile id="46" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="46" duration="320"/>
   <frame tileid="290" duration="320"/>
   <frame tileid="291" duration="320"/>
  </animation>
 </tile>
 <tile id="47" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="47" duration="320"/>
   <frame tileid="292" duration="320"/>
   <frame tileid="293" duration="320"/>
  </animation>
 </tile>
 <tile id="48" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="48" duration="320"/>
   <frame tileid="294" duration="320"/>
   <frame tileid="295" duration="320"/>
  </animation>
 </tile>
 <tile id="49" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="49" duration="320"/>
   <frame tileid="296" duration="320"/>
   <frame tileid="297" duration="320"/>
  </animation>
 </tile>
 <tile id="50" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="50" duration="320"/>
   <frame tileid="298" duration="320"/>
   <frame tileid="299" duration="320"/>
  </animation>
 </tile>
 <tile id="51" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="51" duration="320"/>
   <frame tileid="300" duration="320"/>
   <frame tileid="301" duration="320"/>
  </animation>
 </tile>
 <tile id="52" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="52" duration="320"/>
   <frame tileid="302" duration="320"/>
   <frame tileid="303" duration="320"/>
  </animation>
 </tile>
 <tile id="53" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="53" duration="320"/>
   <frame tileid="304" duration="320"/>
   <frame tileid="305" duration="320"/>
  </animation>
 </tile>
 <tile id="54" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="54" duration="320"/>
   <frame tileid="306" duration="320"/>
   <frame tileid="307" duration="320"/>
  </animation>
 </tile>
 <tile id="55" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="55" duration="320"/>
   <frame tileid="308" duration="320"/>
   <frame tileid="309" duration="320"/>
  </animation>
 </tile>
 <tile id="56" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="56" duration="320"/>
   <frame tileid="310" duration="320"/>
   <frame tileid="311" duration="320"/>
  </animation>
 </tile>
 <tile id="57" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="57" duration="320"/>
   <frame tileid="312" duration="320"/>
   <frame tileid="313" duration="320"/>
  </animation>
 </tile>
 <tile id="58" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="58" duration="320"/>
   <frame tileid="314" duration="320"/>
   <frame tileid="315" duration="320"/>
  </animation>
 </tile>
 <tile id="59" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="59" duration="320"/>
   <frame tileid="316" duration="320"/>
   <frame tileid="317" duration="320"/>
  </animation>
 </tile>
 <tile id="60" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="60" duration="320"/>
   <frame tileid="318" duration="320"/>
   <frame tileid="319" duration="320"/>
  </animation>
 </tile>
 <tile id="61" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="61" duration="320"/>
   <frame tileid="320" duration="320"/>
   <frame tileid="321" duration="320"/>
  </animation>
 </tile>
 <tile id="62" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="62" duration="320"/>
   <frame tileid="322" duration="320"/>
   <frame tileid="323" duration="320"/>
  </animation>
 </tile>
 <tile id="63" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="63" duration="320"/>
   <frame tileid="324" duration="320"/>
   <frame tileid="325" duration="320"/>
  </animation>
 </tile>
 <tile id="64" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="64" duration="320"/>
   <frame tileid="326" duration="320"/>
   <frame tileid="327" duration="320"/>
  </animation>
 </tile>
 <tile id="65" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="65" duration="320"/>
   <frame tileid="328" duration="320"/>
   <frame tileid="329" duration="320"/>
  </animation>
 </tile>
 <tile id="66" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="66" duration="320"/>
   <frame tileid="330" duration="320"/>
   <frame tileid="331" duration="320"/>
  </animation>
 </tile>
 <tile id="67" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="67" duration="320"/>
   <frame tileid="332" duration="320"/>
   <frame tileid="333" duration="320"/>
  </animation>
 </tile>
 <tile id="68" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="68" duration="320"/>
   <frame tileid="334" duration="320"/>
   <frame tileid="335" duration="320"/>
  </animation>
 </tile>
 <tile id="69" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="69" duration="320"/>
   <frame tileid="336" duration="320"/>
   <frame tileid="337" duration="320"/>
  </animation>
 </tile>
 <tile id="70" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="70" duration="320"/>
   <frame tileid="338" duration="320"/>
   <frame tileid="339" duration="320"/>
  </animation>
 </tile>
 <tile id="71" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="71" duration="320"/>
   <frame tileid="340" duration="320"/>
   <frame tileid="341" duration="320"/>
  </animation>
 </tile>
 <tile id="72" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="72" duration="320"/>
   <frame tileid="342" duration="320"/>
   <frame tileid="343" duration="320"/>
  </animation>
 </tile>
 <tile id="73" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="73" duration="320"/>
   <frame tileid="344" duration="320"/>
   <frame tileid="345" duration="320"/>
  </animation>
 </tile>
 <tile id="74" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="74" duration="320"/>
   <frame tileid="346" duration="320"/>
   <frame tileid="347" duration="320"/>
  </animation>
 </tile>
 <tile id="75" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="75" duration="320"/>
   <frame tileid="348" duration="320"/>
   <frame tileid="349" duration="320"/>
  </animation>
 </tile>
 <tile id="76" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="76" duration="320"/>
   <frame tileid="350" duration="320"/>
   <frame tileid="351" duration="320"/>
  </animation>
 </tile>
 <tile id="77" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="77" duration="320"/>
   <frame tileid="352" duration="320"/>
   <frame tileid="353" duration="320"/>
  </animation>
 </tile>
 <tile id="78" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="78" duration="320"/>
   <frame tileid="354" duration="320"/>
   <frame tileid="355" duration="320"/>
  </animation>
 </tile>
 <tile id="79" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="79" duration="320"/>
   <frame tileid="356" duration="320"/>
   <frame tileid="357" duration="320"/>
  </animation>
 </tile>
 <tile id="80" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="80" duration="320"/>
   <frame tileid="358" duration="320"/>
   <frame tileid="359" duration="320"/>
  </animation>
 </tile>
 <tile id="81" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="81" duration="320"/>
   <frame tileid="360" duration="320"/>
   <frame tileid="361" duration="320"/>
  </animation>
 </tile>
 <tile id="82" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="82" duration="320"/>
   <frame tileid="362" duration="320"/>
   <frame tileid="363" duration="320"/>
  </animation>
 </tile>
 <tile id="83" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="83" duration="320"/>
   <frame tileid="364" duration="320"/>
   <frame tileid="365" duration="320"/>
  </animation>
 </tile>
 <tile id="84" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="84" duration="320"/>
   <frame tileid="366" duration="320"/>
   <frame tileid="367" duration="320"/>
  </animation>
 </tile>
 <tile id="85" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="85" duration="320"/>
   <frame tileid="368" duration="320"/>
   <frame tileid="369" duration="320"/>
  </animation>
 </tile>
 <tile id="86" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="86" duration="320"/>
   <frame tileid="370" duration="320"/>
   <frame tileid="371" duration="320"/>
  </animation>
 </tile>
 <tile id="87" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
 </tile>
 <tile id="88" type="Grass"/>
 <tile id="89" type="Grass"/>
 <tile id="90" type="Grass"/>
 <tile id="91" type="Path"/>
 <tile id="92" type="Grass"/>
 <tile id="93" type="Path"/>
 <tile id="94" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="95" type="Grass"/>
 <tile id="96" type="Grass"/>
 <tile id="97" type="Path"/>
 <tile id="98" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="99" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="100" type="Grass"/>
 <tile id="101" type="Path"/>
 <tile id="102" type="Grass"/>
 <tile id="103" type="Path"/>
 <tile id="104" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="105" type="Path"/>
 <tile id="106" type="Path"/>
 <tile id="107" type="Grass"/>
 <tile id="108" type="Path"/>
 <tile id="109" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="110" type="Path"/>
 <tile id="111" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="112" type="Grass"/>
 <tile id="113" type="Grass"/>
 <tile id="114" type="Path"/>
 <tile id="115" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="116" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="117" type="Grass"/>
 <tile id="118" type="Path"/>
 <tile id="119" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="120" type="Path"/>
 <tile id="121" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="122" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="123" type="Mud">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="124" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="124" duration="320"/>
   <frame tileid="372" duration="320"/>
   <frame tileid="373" duration="320"/>
  </animation>
 </tile>
 <tile id="125" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="125" duration="320"/>
   <frame tileid="374" duration="320"/>
   <frame tileid="375" duration="320"/>
  </animation>
 </tile>
 <tile id="126" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="126" duration="320"/>
   <frame tileid="376" duration="320"/>
   <frame tileid="377" duration="320"/>
  </animation>
 </tile>
 <tile id="127" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="127" duration="320"/>
   <frame tileid="378" duration="320"/>
   <frame tileid="379" duration="320"/>
  </animation>
 </tile>
 <tile id="128" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="128" duration="320"/>
   <frame tileid="380" duration="320"/>
   <frame tileid="381" duration="320"/>
  </animation>
 </tile>
 <tile id="129" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="129" duration="320"/>
   <frame tileid="382" duration="320"/>
   <frame tileid="383" duration="320"/>
  </animation>
 </tile>
 <tile id="130" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="130" duration="320"/>
   <frame tileid="384" duration="320"/>
   <frame tileid="385" duration="320"/>
  </animation>
 </tile>
 <tile id="131" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="131" duration="320"/>
   <frame tileid="386" duration="320"/>
   <frame tileid="387" duration="320"/>
  </animation>
 </tile>
 <tile id="132" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="132" duration="320"/>
   <frame tileid="388" duration="320"/>
   <frame tileid="389" duration="320"/>
  </animation>
 </tile>
 <tile id="133" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="133" duration="320"/>
   <frame tileid="390" duration="320"/>
   <frame tileid="391" duration="320"/>
  </animation>
 </tile>
 <tile id="134" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="134" duration="320"/>
   <frame tileid="392" duration="320"/>
   <frame tileid="393" duration="320"/>
  </animation>
 </tile>
 <tile id="135" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="135" duration="320"/>
   <frame tileid="394" duration="320"/>
   <frame tileid="395" duration="320"/>
  </animation>
 </tile>
 <tile id="136" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="136" duration="320"/>
   <frame tileid="396" duration="320"/>
   <frame tileid="397" duration="320"/>
  </animation>
 </tile>
 <tile id="137" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="137" duration="320"/>
   <frame tileid="398" duration="320"/>
   <frame tileid="399" duration="320"/>
  </animation>
 </tile>
 <tile id="138" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="138" duration="320"/>
   <frame tileid="400" duration="320"/>
   <frame tileid="401" duration="320"/>
  </animation>
 </tile>
 <tile id="139" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="139" duration="320"/>
   <frame tileid="402" duration="320"/>
   <frame tileid="403" duration="320"/>
  </animation>
 </tile>
 <tile id="140" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="140" duration="320"/>
   <frame tileid="404" duration="320"/>
   <frame tileid="405" duration="320"/>
  </animation>
 </tile>
 <tile id="141" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="141" duration="320"/>
   <frame tileid="406" duration="320"/>
   <frame tileid="407" duration="320"/>
  </animation>
 </tile>
 <tile id="142" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="142" duration="320"/>
   <frame tileid="408" duration="320"/>
   <frame tileid="409" duration="320"/>
  </animation>
 </tile>
 <tile id="143" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="143" duration="320"/>
   <frame tileid="410" duration="320"/>
   <frame tileid="411" duration="320"/>
  </animation>
 </tile>
 <tile id="144" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="144" duration="320"/>
   <frame tileid="412" duration="320"/>
   <frame tileid="413" duration="320"/>
  </animation>
 </tile>
 <tile id="145" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="145" duration="320"/>
   <frame tileid="414" duration="320"/>
   <frame tileid="415" duration="320"/>
  </animation>
 </tile>
 <tile id="146" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="146" duration="320"/>
   <frame tileid="416" duration="320"/>
   <frame tileid="417" duration="320"/>
  </animation>
 </tile>
 <tile id="147" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="147" duration="320"/>
   <frame tileid="418" duration="320"/>
   <frame tileid="419" duration="320"/>
  </animation>
 </tile>
 <tile id="148" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="148" duration="320"/>
   <frame tileid="420" duration="320"/>
   <frame tileid="421" duration="320"/>
  </animation>
 </tile>
 <tile id="149" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="149" duration="320"/>
   <frame tileid="422" duration="320"/>
   <frame tileid="423" duration="320"/>
  </animation>
 </tile>
 <tile id="150" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="150" duration="320"/>
   <frame tileid="424" duration="320"/>
   <frame tileid="425" duration="320"/>
  </animation>
 </tile>
 <tile id="151" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="151" duration="320"/>
   <frame tileid="426" duration="320"/>
   <frame tileid="427" duration="320"/>
  </animation>
 </tile>
 <tile id="152" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="152" duration="320"/>
   <frame tileid="428" duration="320"/>
   <frame tileid="429" duration="320"/>
  </animation>
 </tile>
 <tile id="153" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="153" duration="320"/>
   <frame tileid="430" duration="320"/>
   <frame tileid="431" duration="320"/>
  </animation>
 </tile>
 <tile id="154" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="154" duration="320"/>
   <frame tileid="432" duration="320"/>
   <frame tileid="433" duration="320"/>
  </animation>
 </tile>
 <tile id="155" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="155" duration="320"/>
   <frame tileid="434" duration="320"/>
   <frame tileid="435" duration="320"/>
  </animation>
 </tile>
 <tile id="156" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="156" duration="320"/>
   <frame tileid="436" duration="320"/>
   <frame tileid="437" duration="320"/>
  </animation>
 </tile>
 <tile id="157" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="157" duration="320"/>
   <frame tileid="438" duration="320"/>
   <frame tileid="439" duration="320"/>
  </animation>
 </tile>
 <tile id="158" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="158" duration="320"/>
   <frame tileid="440" duration="320"/>
   <frame tileid="441" duration="320"/>
  </animation>
 </tile>
 <tile id="159" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="159" duration="320"/>
   <frame tileid="442" duration="320"/>
   <frame tileid="443" duration="320"/>
  </animation>
 </tile>
 <tile id="160" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="160" duration="320"/>
   <frame tileid="444" duration="320"/>
   <frame tileid="445" duration="320"/>
  </animation>
 </tile>
 <tile id="161" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="161" duration="320"/>
   <frame tileid="446" duration="320"/>
   <frame tileid="447" duration="320"/>
  </animation>
 </tile>
 <tile id="162" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="162" duration="320"/>
   <frame tileid="448" duration="320"/>
   <frame tileid="449" duration="320"/>
  </animation>
 </tile>
 <tile id="163" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="163" duration="320"/>
   <frame tileid="450" duration="320"/>
   <frame tileid="451" duration="320"/>
  </animation>
 </tile>
 <tile id="164" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="164" duration="320"/>
   <frame tileid="452" duration="320"/>
   <frame tileid="453" duration="320"/>
  </animation>
 </tile>
 <tile id="165" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="165" duration="320"/>
   <frame tileid="454" duration="320"/>
   <frame tileid="455" duration="320"/>
  </animation>
 </tile>
 <tile id="166" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="166" duration="320"/>
   <frame tileid="456" duration="320"/>
   <frame tileid="457" duration="320"/>
  </animation>
 </tile>
 <tile id="167" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="167" duration="320"/>
   <frame tileid="458" duration="320"/>
   <frame tileid="459" duration="320"/>
  </animation>
 </tile>
 <tile id="168" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="168" duration="320"/>
   <frame tileid="460" duration="320"/>
   <frame tileid="461" duration="320"/>
  </animation>
 </tile>
 <tile id="169" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="169" duration="320"/>
   <frame tileid="462" duration="320"/>
   <frame tileid="463" duration="320"/>
  </animation>
 </tile>
 <tile id="170" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="170" duration="320"/>
   <frame tileid="464" duration="320"/>
   <frame tileid="465" duration="320"/>
  </animation>
 </tile>
 <tile id="171" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="171" duration="320"/>
   <frame tileid="466" duration="320"/>
   <frame tileid="467" duration="320"/>
  </animation>
 </tile>
 <tile id="172" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="172" duration="320"/>
   <frame tileid="468" duration="320"/>
   <frame tileid="469" duration="320"/>
  </animation>
 </tile>
 <tile id="173" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="173" duration="320"/>
   <frame tileid="470" duration="320"/>
   <frame tileid="471" duration="320"/>
  </animation>
 </tile>
 <tile id="174" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="174" duration="320"/>
   <frame tileid="472" duration="320"/>
   <frame tileid="473" duration="320"/>
  </animation>
 </tile>
 <tile id="175" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="175" duration="320"/>
   <frame tileid="474" duration="320"/>
   <frame tileid="475" duration="320"/>
  </animation>
 </tile>
 <tile id="176" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="176" duration="320"/>
   <frame tileid="476" duration="320"/>
   <frame tileid="477" duration="320"/>
  </animation>
 </tile>
 <tile id="177" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="177" duration="320"/>
   <frame tileid="478" duration="320"/>
   <frame tileid="479" duration="320"/>
  </animation>
 </tile>
 <tile id="178" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="178" duration="320"/>
   <frame tileid="480" duration="320"/>
   <frame tileid="481" duration="320"/>
  </animation>
 </tile>
 <tile id="179" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="179" duration="320"/>
   <frame tileid="482" duration="320"/>
   <frame tileid="483" duration="320"/>
  </animation>
 </tile>
 <tile id="180" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="180" duration="320"/>
   <frame tileid="484" duration="320"/>
   <frame tileid="485" duration="320"/>
  </animation>
 </tile>
 <tile id="181" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="181" duration="320"/>
   <frame tileid="486" duration="320"/>
   <frame tileid="487" duration="320"/>
  </animation>
 </tile>
 <tile id="182" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="182" duration="320"/>
   <frame tileid="488" duration="320"/>
   <frame tileid="489" duration="320"/>
  </animation>
 </tile>
 <tile id="183" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="183" duration="320"/>
   <frame tileid="490" duration="320"/>
   <frame tileid="491" duration="320"/>
  </animation>
 </tile>
 <tile id="184" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="184" duration="320"/>
   <frame tileid="492" duration="320"/>
   <frame tileid="493" duration="320"/>
  </animation>
 </tile>
 <tile id="185" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="185" duration="320"/>
   <frame tileid="494" duration="320"/>
   <frame tileid="495" duration="320"/>
  </animation>
 </tile>
 <tile id="186" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="186" duration="320"/>
   <frame tileid="496" duration="320"/>
   <frame tileid="497" duration="320"/>
  </animation>
 </tile>
 <tile id="187" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="187" duration="320"/>
   <frame tileid="498" duration="320"/>
   <frame tileid="499" duration="320"/>
  </animation>
 </tile>
 <tile id="188" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="188" duration="320"/>
   <frame tileid="500" duration="320"/>
   <frame tileid="501" duration="320"/>
  </animation>
 </tile>
 <tile id="189" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="189" duration="320"/>
   <frame tileid="502" duration="320"/>
   <frame tileid="503" duration="320"/>
  </animation>
 </tile>
 <tile id="190" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="190" duration="320"/>
   <frame tileid="504" duration="320"/>
   <frame tileid="505" duration="320"/>
  </animation>
 </tile>
 <tile id="191" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="191" duration="320"/>
   <frame tileid="506" duration="320"/>
   <frame tileid="507" duration="320"/>
  </animation>
 </tile>
 <tile id="192" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="192" duration="320"/>
   <frame tileid="508" duration="320"/>
   <frame tileid="509" duration="320"/>
  </animation>
 </tile>
 <tile id="193" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="193" duration="320"/>
   <frame tileid="510" duration="320"/>
   <frame tileid="511" duration="320"/>
  </animation>
 </tile>
 <tile id="194" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="194" duration="320"/>
   <frame tileid="512" duration="320"/>
   <frame tileid="513" duration="320"/>
  </animation>
 </tile>
 <tile id="195" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="195" duration="320"/>
   <frame tileid="514" duration="320"/>
   <frame tileid="515" duration="320"/>
  </animation>
 </tile>
 <tile id="196" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="196" duration="320"/>
   <frame tileid="516" duration="320"/>
   <frame tileid="517" duration="320"/>
  </animation>
 </tile>
 <tile id="197" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="197" duration="320"/>
   <frame tileid="518" duration="320"/>
   <frame tileid="519" duration="320"/>
  </animation>
 </tile>
 <tile id="198" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="198" duration="320"/>
   <frame tileid="520" duration="320"/>
   <frame tileid="521" duration="320"/>
  </animation>
 </tile>
 <tile id="199" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="199" duration="320"/>
   <frame tileid="522" duration="320"/>
   <frame tileid="523" duration="320"/>
  </animation>
 </tile>
 <tile id="200" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="200" duration="320"/>
   <frame tileid="524" duration="320"/>
   <frame tileid="525" duration="320"/>
  </animation>
 </tile>
 <tile id="201" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="201" duration="320"/>
   <frame tileid="526" duration="320"/>
   <frame tileid="527" duration="320"/>
  </animation>
 </tile>
 <tile id="202" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="202" duration="320"/>
   <frame tileid="528" duration="320"/>
   <frame tileid="529" duration="320"/>
  </animation>
 </tile>
 <tile id="203" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="203" duration="320"/>
   <frame tileid="530" duration="320"/>
   <frame tileid="531" duration="320"/>
  </animation>
 </tile>
 <tile id="204" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="204" duration="320"/>
   <frame tileid="532" duration="320"/>
   <frame tileid="533" duration="320"/>
  </animation>
 </tile>
 <tile id="205" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="205" duration="320"/>
   <frame tileid="534" duration="320"/>
   <frame tileid="535" duration="320"/>
  </animation>
 </tile>
 <tile id="206" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="206" duration="320"/>
   <frame tileid="536" duration="320"/>
   <frame tileid="537" duration="320"/>
  </animation>
 </tile>
 <tile id="207" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="207" duration="320"/>
   <frame tileid="538" duration="320"/>
   <frame tileid="539" duration="320"/>
  </animation>
 </tile>
 <tile id="208" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="208" duration="320"/>
   <frame tileid="540" duration="320"/>
   <frame tileid="541" duration="320"/>
  </animation>
 </tile>
 <tile id="209" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="209" duration="320"/>
   <frame tileid="542" duration="320"/>
   <frame tileid="543" duration="320"/>
  </animation>
 </tile>
 <tile id="210" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="210" duration="320"/>
   <frame tileid="544" duration="320"/>
   <frame tileid="545" duration="320"/>
  </animation>
 </tile>
 <tile id="211" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="211" duration="320"/>
   <frame tileid="546" duration="320"/>
   <frame tileid="547" duration="320"/>
  </animation>
 </tile>
 <tile id="212" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="212" duration="320"/>
   <frame tileid="548" duration="320"/>
   <frame tileid="549" duration="320"/>
  </animation>
 </tile>
 <tile id="213" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="213" duration="320"/>
   <frame tileid="550" duration="320"/>
   <frame tileid="551" duration="320"/>
  </animation>
 </tile>
 <tile id="214" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="214" duration="320"/>
   <frame tileid="552" duration="320"/>
   <frame tileid="553" duration="320"/>
  </animation>
 </tile>
 <tile id="215" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="215" duration="320"/>
   <frame tileid="554" duration="320"/>
   <frame tileid="555" duration="320"/>
  </animation>
 </tile>
 <tile id="216" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="216" duration="320"/>
   <frame tileid="556" duration="320"/>
   <frame tileid="557" duration="320"/>
  </animation>
 </tile>
 <tile id="217" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="217" duration="320"/>
   <frame tileid="558" duration="320"/>
   <frame tileid="559" duration="320"/>
  </animation>
 </tile>
 <tile id="218" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="218" duration="320"/>
   <frame tileid="560" duration="320"/>
   <frame tileid="561" duration="320"/>
  </animation>
 </tile>
 <tile id="219" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="219" duration="320"/>
   <frame tileid="562" duration="320"/>
   <frame tileid="563" duration="320"/>
  </animation>
 </tile>
 <tile id="220" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="220" duration="320"/>
   <frame tileid="564" duration="320"/>
   <frame tileid="565" duration="320"/>
  </animation>
 </tile>
 <tile id="221" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="221" duration="320"/>
   <frame tileid="566" duration="320"/>
   <frame tileid="567" duration="320"/>
  </animation>
 </tile>
 <tile id="222" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="222" duration="320"/>
   <frame tileid="568" duration="320"/>
   <frame tileid="569" duration="320"/>
  </animation>
 </tile>
 <tile id="223" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="223" duration="320"/>
   <frame tileid="570" duration="320"/>
   <frame tileid="571" duration="320"/>
  </animation>
 </tile>
 <tile id="224" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="224" duration="320"/>
   <frame tileid="572" duration="320"/>
   <frame tileid="573" duration="320"/>
  </animation>
 </tile>
 <tile id="225" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="225" duration="320"/>
   <frame tileid="574" duration="320"/>
   <frame tileid="575" duration="320"/>
  </animation>
 </tile>
 <tile id="226" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="226" duration="320"/>
   <frame tileid="576" duration="320"/>
   <frame tileid="577" duration="320"/>
  </animation>
 </tile>
 <tile id="227" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="227" duration="320"/>
   <frame tileid="578" duration="320"/>
   <frame tileid="579" duration="320"/>
  </animation>
 </tile>
 <tile id="228" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="228" duration="320"/>
   <frame tileid="580" duration="320"/>
   <frame tileid="581" duration="320"/>
  </animation>
 </tile>
 <tile id="229" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="229" duration="320"/>
   <frame tileid="582" duration="320"/>
   <frame tileid="583" duration="320"/>
  </animation>
 </tile>
 <tile id="230" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="230" duration="320"/>
   <frame tileid="584" duration="320"/>
   <frame tileid="585" duration="320"/>
  </animation>
 </tile>
 <tile id="231" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="231" duration="320"/>
   <frame tileid="586" duration="320"/>
   <frame tileid="587" duration="320"/>
  </animation>
 </tile>
 <tile id="232" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="232" duration="320"/>
   <frame tileid="588" duration="320"/>
   <frame tileid="589" duration="320"/>
  </animation>
 </tile>
 <tile id="233" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="233" duration="320"/>
   <frame tileid="590" duration="320"/>
   <frame tileid="591" duration="320"/>
  </animation>
 </tile>
 <tile id="234" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="234" duration="320"/>
   <frame tileid="592" duration="320"/>
   <frame tileid="593" duration="320"/>
  </animation>
 </tile>
 <tile id="235" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="235" duration="320"/>
   <frame tileid="594" duration="320"/>
   <frame tileid="595" duration="320"/>
  </animation>
 </tile>
 <tile id="236" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="236" duration="320"/>
   <frame tileid="596" duration="320"/>
   <frame tileid="597" duration="320"/>
  </animation>
 </tile>
 <tile id="237" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="237" duration="320"/>
   <frame tileid="598" duration="320"/>
   <frame tileid="599" duration="320"/>
  </animation>
 </tile>
 <tile id="238" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="238" duration="320"/>
   <frame tileid="600" duration="320"/>
   <frame tileid="601" duration="320"/>
  </animation>
 </tile>
 <tile id="239" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="239" duration="320"/>
   <frame tileid="602" duration="320"/>
   <frame tileid="603" duration="320"/>
  </animation>
 </tile>
 <tile id="240" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="240" duration="320"/>
   <frame tileid="604" duration="320"/>
   <frame tileid="605" duration="320"/>
  </animation>
 </tile>
 <tile id="241" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="241" duration="320"/>
   <frame tileid="606" duration="320"/>
   <frame tileid="607" duration="320"/>
  </animation>
 </tile>
 <tile id="242" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="242" duration="320"/>
   <frame tileid="608" duration="320"/>
   <frame tileid="609" duration="320"/>
  </animation>
 </tile>
 <tile id="243" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="243" duration="320"/>
   <frame tileid="610" duration="320"/>
   <frame tileid="611" duration="320"/>
  </animation>
 </tile>
 <tile id="244" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="244" duration="320"/>
   <frame tileid="612" duration="320"/>
   <frame tileid="613" duration="320"/>
  </animation>
 </tile>
 <tile id="245" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="245" duration="320"/>
   <frame tileid="614" duration="320"/>
   <frame tileid="615" duration="320"/>
  </animation>
 </tile>
 <tile id="246" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="246" duration="320"/>
   <frame tileid="616" duration="320"/>
   <frame tileid="617" duration="320"/>
  </animation>
 </tile>
 <tile id="247" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="247" duration="320"/>
   <frame tileid="618" duration="320"/>
   <frame tileid="619" duration="320"/>
  </animation>
 </tile>
 <tile id="248" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="248" duration="320"/>
   <frame tileid="620" duration="320"/>
   <frame tileid="621" duration="320"/>
  </animation>
 </tile>
 <tile id="249" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="249" duration="320"/>
   <frame tileid="622" duration="320"/>
   <frame tileid="623" duration="320"/>
  </animation>
 </tile>
 <tile id="250" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="250" duration="320"/>
   <frame tileid="624" duration="320"/>
   <frame tileid="625" duration="320"/>
  </animation>
 </tile>
 <tile id="251" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="251" duration="320"/>
   <frame tileid="626" duration="320"/>
   <frame tileid="627" duration="320"/>
  </animation>
 </tile>
 <tile id="252" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="252" duration="320"/>
   <frame tileid="628" duration="320"/>
   <frame tileid="629" duration="320"/>
  </animation>
 </tile>
 <tile id="253" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="253" duration="320"/>
   <frame tileid="630" duration="320"/>
   <frame tileid="631" duration="320"/>
  </animation>
 </tile>
 <tile id="254" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="254" duration="320"/>
   <frame tileid="632" duration="320"/>
   <frame tileid="633" duration="320"/>
  </animation>
 </tile>
 <tile id="255" type="Water">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="255" duration="320"/>
   <frame tileid="634" duration="320"/>
   <frame tileid="635" duration="320"/>
  </animation>
 </tile>
 <tile id="256" type="Grass" probability="0.6"/>
 <tile id="257" type="Grass" probability="0.5"/>
 <tile id="258" type="Grass" probability="0.3"/>
 <tile id="259" type="Grass" probability="0.3"/>
 <tile id="260" type="Grass" probability="0.08"/>
 <tile id="261" type="Path" probability="0.8"/>
 <tile id="262" type="Path" probability="0.15"/>
 <tile id="263" type="Mud" probability="0.3">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="264" type="Mud" probability="0.3">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="265" type="Mud" probability="0.2">
  <properties>
   <property name="Cost" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="266" type="Water" probability="0.3">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="266" duration="320"/>
   <frame tileid="636" duration="320"/>
   <frame tileid="637" duration="320"/>
  </animation>
 </tile>
 <tile id="267" type="Water" probability="0.3">
  <properties>
   <property name="CollisionLayer" value="water"/>
  </properties>
  <animation>
   <frame tileid="267" duration="320"/>
   <frame tileid="638" duration="320"/>
   <frame tileid="639" duration="320"/>
  </animation>
 </tile>
 <tile id="268" type="Bridge"/>
 <tile id="269" type="Bridge"/>
 <wangsets>
  <wangset name="Ground" type="corner" tile="-1">
   <wangcolor name="Grass" color="#62a855" tile="-1" probability="1"/>
   <wangcolor name="Path" color="#ddb276" tile="-1" probability="1"/>
   <wangcolor name="Mud" color="#6f503e" tile="-1" probability="1"/>
   <wangcolor name="Water" color="#3470b0" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="3" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="4" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="5" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="6" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="7" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="8" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="9" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="10" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="11" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="12" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="13" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="14" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="15" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="16" wangid="0,1,0,3,0,1,0,1"/>
   <wangtile tileid="17" wangid="0,1,0,1,0,3,0,1"/>
   <wangtile tileid="18" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="19" wangid="0,3,0,1,0,1,0,1"/>
   <wangtile tileid="20" wangid="0,3,0,3,0,1,0,1"/>
   <wangtile tileid="21" wangid="0,3,0,1,0,3,0,1"/>
   <wangtile tileid="22" wangid="0,3,0,3,0,3,0,1"/>
   <wangtile tileid="23" wangid="0,1,0,1,0,1,0,3"/>
   <wangtile tileid="24" wangid="0,1,0,3,0,1,0,3"/>
   <wangtile tileid="25" wangid="0,1,0,1,0,3,0,3"/>
   <wangtile tileid="26" wangid="0,1,0,3,0,3,0,3"/>
   <wangtile tileid="27" wangid="0,3,0,1,0,1,0,3"/>
   <wangtile tileid="28" wangid="0,3,0,3,0,1,0,3"/>
   <wangtile tileid="29" wangid="0,3,0,1,0,3,0,3"/>
   <wangtile tileid="30" wangid="0,2,0,3,0,2,0,2"/>
   <wangtile tileid="31" wangid="0,2,0,2,0,3,0,2"/>
   <wangtile tileid="32" wangid="0,2,0,3,0,3,0,2"/>
   <wangtile tileid="33" wangid="0,3,0,2,0,2,0,2"/>
   <wangtile tileid="34" wangid="0,3,0,3,0,2,0,2"/>
   <wangtile tileid="35" wangid="0,3,0,2,0,3,0,2"/>
   <wangtile tileid="36" wangid="0,3,0,3,0,3,0,2"/>
   <wangtile tileid="37" wangid="0,2,0,2,0,2,0,3"/>
   <wangtile tileid="38" wangid="0,2,0,3,0,2,0,3"/>
   <wangtile tileid="39" wangid="0,2,0,2,0,3,0,3"/>
   <wangtile tileid="40" wangid="0,2,0,3,0,3,0,3"/>
   <wangtile tileid="41" wangid="0,3,0,2,0,2,0,3"/>
   <wangtile tileid="42" wangid="0,3,0,3,0,2,0,3"/>
   <wangtile tileid="43" wangid="0,3,0,2,0,3,0,3"/>
   <wangtile tileid="44" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="45" wangid="0,1,0,4,0,1,0,1"/>
   <wangtile tileid="46" wangid="0,1,0,1,0,4,0,1"/>
   <wangtile tileid="47" wangid="0,1,0,4,0,4,0,1"/>
   <wangtile tileid="48" wangid="0,4,0,1,0,1,0,1"/>
   <wangtile tileid="49" wangid="0,4,0,4,0,1,0,1"/>
   <wangtile tileid="50" wangid="0,4,0,1,0,4,0,1"/>
   <wangtile tileid="51" wangid="0,4,0,4,0,4,0,1"/>
   <wangtile tileid="52" wangid="0,1,0,1,0,1,0,4"/>
   <wangtile tileid="53" wangid="0,1,0,4,0,1,0,4"/>
   <wangtile tileid="54" wangid="0,1,0,1,0,4,0,4"/>
   <wangtile tileid="55" wangid="0,1,0,4,0,4,0,4"/>
   <wangtile tileid="56" wangid="0,4,0,1,0,1,0,4"/>
   <wangtile tileid="57" wangid="0,4,0,4,0,1,0,4"/>
   <wangtile tileid="58" wangid="0,4,0,1,0,4,0,4"/>
   <wangtile tileid="59" wangid="0,2,0,4,0,2,0,2"/>
   <wangtile tileid="60" wangid="0,2,0,2,0,4,0,2"/>
   <wangtile tileid="61" wangid="0,2,0,4,0,4,0,2"/>
   <wangtile tileid="62" wangid="0,4,0,2,0,2,0,2"/>
   <wangtile tileid="63" wangid="0,4,0,4,0,2,0,2"/>
   <wangtile tileid="64" wangid="0,4,0,2,0,4,0,2"/>
   <wangtile tileid="65" wangid="0,4,0,4,0,4,0,2"/>
   <wangtile tileid="66" wangid="0,2,0,2,0,2,0,4"/>
   <wangtile tileid="67" wangid="0,2,0,4,0,2,0,4"/>
   <wangtile tileid="68" wangid="0,2,0,2,0,4,0,4"/>
   <wangtile tileid="69" wangid="0,2,0,4,0,4,0,4"/>
   <wangtile tileid="70" wangid="0,4,0,2,0,2,0,4"/>
   <wangtile tileid="71" wangid="0,4,0,4,0,2,0,4"/>
   <wangtile tileid="72" wangid="0,4,0,2,0,4,0,4"/>
   <wangtile tileid="73" wangid="0,3,0,4,0,3,0,3"/>
   <wangtile tileid="74" wangid="0,3,0,3,0,4,0,3"/>
   <wangtile tileid="75" wangid="0,3,0,4,0,4,0,3"/>
   <wangtile tileid="76" wangid="0,4,0,3,0,3,0,3"/>
   <wangtile tileid="77" wangid="0,4,0,4,0,3,0,3"/>
   <wangtile tileid="78" wangid="0,4,0,3,0,4,0,3"/>
   <wangtile tileid="79" wangid="0,4,0,4,0,4,0,3"/>
   <wangtile tileid="80" wangid="0,3,0,3,0,3,0,4"/>
   <wangtile tileid="81" wangid="0,3,0,4,0,3,0,4"/>
   <wangtile tileid="82" wangid="0,3,0,3,0,4,0,4"/>
   <wangtile tileid="83" wangid="0,3,0,4,0,4,0,4"/>
   <wangtile tileid="84" wangid="0,4,0,3,0,3,0,4"/>
   <wangtile tileid="85" wangid="0,4,0,4,0,3,0,4"/>
   <wangtile tileid="86" wangid="0,4,0,3,0,4,0,4"/>
   <wangtile tileid="87" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="88" wangid="0,1,0,3,0,2,0,1"/>
   <wangtile tileid="89" wangid="0,1,0,2,0,3,0,1"/>
   <wangtile tileid="90" wangid="0,2,0,3,0,1,0,1"/>
   <wangtile tileid="91" wangid="0,2,0,3,0,2,0,1"/>
   <wangtile tileid="92" wangid="0,2,0,1,0,3,0,1"/>
   <wangtile tileid="93" wangid="0,2,0,2,0,3,0,1"/>
   <wangtile tileid="94" wangid="0,2,0,3,0,3,0,1"/>
   <wangtile tileid="95" wangid="0,3,0,2,0,1,0,1"/>
   <wangtile tileid="96" wangid="0,3,0,1,0,2,0,1"/>
   <wangtile tileid="97" wangid="0,3,0,2,0,2,0,1"/>
   <wangtile tileid="98" wangid="0,3,0,3,0,2,0,1"/>
   <wangtile tileid="99" wangid="0,3,0,2,0,3,0,1"/>
   <wangtile tileid="100" wangid="0,1,0,3,0,1,0,2"/>
   <wangtile tileid="101" wangid="0,1,0,3,0,2,0,2"/>
   <wangtile tileid="102" wangid="0,1,0,1,0,3,0,2"/>
   <wangtile tileid="103" wangid="0,1,0,2,0,3,0,2"/>
   <wangtile tileid="104" wangid="0,1,0,3,0,3,0,2"/>
   <wangtile tileid="105" wangid="0,2,0,3,0,1,0,2"/>
   <wangtile tileid="106" wangid="0,2,0,1,0,3,0,2"/>
   <wangtile tileid="107" wangid="0,3,0,1,0,1,0,2"/>
   <wangtile tileid="108" wangid="0,3,0,2,0,1,0,2"/>
   <wangtile tileid="109" wangid="0,3,0,3,0,1,0,2"/>
   <wangtile tileid="110" wangid="0,3,0,1,0,2,0,2"/>
   <wangtile tileid="111" wangid="0,3,0,1,0,3,0,2"/>
   <wangtile tileid="112" wangid="0,1,0,2,0,1,0,3"/>
   <wangtile tileid="113" wangid="0,1,0,1,0,2,0,3"/>
   <wangtile tileid="114" wangid="0,1,0,2,0,2,0,3"/>
   <wangtile tileid="115" wangid="0,1,0,3,0,2,0,3"/>
   <wangtile tileid="116" wangid="0,1,0,2,0,3,0,3"/>
   <wangtile tileid="117" wangid="0,2,0,1,0,1,0,3"/>
   <wangtile tileid="118" wangid="0,2,0,2,0,1,0,3"/>
   <wangtile tileid="119" wangid="0,2,0,3,0,1,0,3"/>
   <wangtile tileid="120" wangid="0,2,0,1,0,2,0,3"/>
   <wangtile tileid="121" wangid="0,2,0,1,0,3,0,3"/>
   <wangtile tileid="122" wangid="0,3,0,2,0,1,0,3"/>
   <wangtile tileid="123" wangid="0,3,0,1,0,2,0,3"/>
   <wangtile tileid="124" wangid="0,2,0,4,0,3,0,1"/>
   <wangtile tileid="125" wangid="0,2,0,3,0,4,0,1"/>
   <wangtile tileid="126" wangid="0,3,0,4,0,2,0,1"/>
   <wangtile tileid="127" wangid="0,3,0,2,0,4,0,1"/>
   <wangtile tileid="128" wangid="0,4,0,3,0,2,0,1"/>
   <wangtile tileid="129" wangid="0,4,0,2,0,3,0,1"/>
   <wangtile tileid="130" wangid="0,1,0,4,0,3,0,2"/>
   <wangtile tileid="131" wangid="0,1,0,3,0,4,0,2"/>
   <wangtile tileid="132" wangid="0,3,0,4,0,1,0,2"/>
   <wangtile tileid="133" wangid="0,3,0,1,0,4,0,2"/>
   <wangtile tileid="134" wangid="0,4,0,3,0,1,0,2"/>
   <wangtile tileid="135" wangid="0,4,0,1,0,3,0,2"/>
   <wangtile tileid="136" wangid="0,1,0,4,0,2,0,3"/>
   <wangtile tileid="137" wangid="0,1,0,2,0,4,0,3"/>
   <wangtile tileid="138" wangid="0,2,0,4,0,1,0,3"/>
   <wangtile tileid="139" wangid="0,2,0,1,0,4,0,3"/>
   <wangtile tileid="140" wangid="0,4,0,2,0,1,0,3"/>
   <wangtile tileid="141" wangid="0,4,0,1,0,2,0,3"/>
   <wangtile tileid="142" wangid="0,1,0,3,0,2,0,4"/>
   <wangtile tileid="143" wangid="0,1,0,2,0,3,0,4"/>
   <wangtile tileid="144" wangid="0,2,0,3,0,1,0,4"/>
   <wangtile tileid="145" wangid="0,2,0,1,0,3,0,4"/>
   <wangtile tileid="146" wangid="0,3,0,2,0,1,0,4"/>
   <wangtile tileid="147" wangid="0,3,0,1,0,2,0,4"/>
   <wangtile tileid="148" wangid="0,1,0,4,0,2,0,1"/>
   <wangtile tileid="149" wangid="0,1,0,2,0,4,0,1"/>
   <wangtile tileid="150" wangid="0,2,0,4,0,1,0,1"/>
   <wangtile tileid="151" wangid="0,2,0,4,0,2,0,1"/>
   <wangtile tileid="152" wangid="0,2,0,1,0,4,0,1"/>
   <wangtile tileid="153" wangid="0,2,0,2,0,4,0,1"/>
   <wangtile tileid="154" wangid="0,2,0,4,0,4,0,1"/>
   <wangtile tileid="155" wangid="0,4,0,2,0,1,0,1"/>
   <wangtile tileid="156" wangid="0,4,0,1,0,2,0,1"/>
   <wangtile tileid="157" wangid="0,4,0,2,0,2,0,1"/>
   <wangtile tileid="158" wangid="0,4,0,4,0,2,0,1"/>
   <wangtile tileid="159" wangid="0,4,0,2,0,4,0,1"/>
   <wangtile tileid="160" wangid="0,1,0,4,0,1,0,2"/>
   <wangtile tileid="161" wangid="0,1,0,4,0,2,0,2"/>
   <wangtile tileid="162" wangid="0,1,0,1,0,4,0,2"/>
   <wangtile tileid="163" wangid="0,1,0,2,0,4,0,2"/>
   <wangtile tileid="164" wangid="0,1,0,4,0,4,0,2"/>
   <wangtile tileid="165" wangid="0,2,0,4,0,1,0,2"/>
   <wangtile tileid="166" wangid="0,2,0,1,0,4,0,2"/>
   <wangtile tileid="167" wangid="0,4,0,1,0,1,0,2"/>
   <wangtile tileid="168" wangid="0,4,0,2,0,1,0,2"/>
   <wangtile tileid="169" wangid="0,4,0,4,0,1,0,2"/>
   <wangtile tileid="170" wangid="0,4,0,1,0,2,0,2"/>
   <wangtile tileid="171" wangid="0,4,0,1,0,4,0,2"/>
   <wangtile tileid="172" wangid="0,1,0,2,0,1,0,4"/>
   <wangtile tileid="173" wangid="0,1,0,1,0,2,0,4"/>
   <wangtile tileid="174" wangid="0,1,0,2,0,2,0,4"/>
   <wangtile tileid="175" wangid="0,1,0,4,0,2,0,4"/>
   <wangtile tileid="176" wangid="0,1,0,2,0,4,0,4"/>
   <wangtile tileid="177" wangid="0,2,0,1,0,1,0,4"/>
   <wangtile tileid="178" wangid="0,2,0,2,0,1,0,4"/>
   <wangtile tileid="179" wangid="0,2,0,4,0,1,0,4"/>
   <wangtile tileid="180" wangid="0,2,0,1,0,2,0,4"/>
   <wangtile tileid="181" wangid="0,2,0,1,0,4,0,4"/>
   <wangtile tileid="182" wangid="0,4,0,2,0,1,0,4"/>
   <wangtile tileid="183" wangid="0,4,0,1,0,2,0,4"/>
   <wangtile tileid="184" wangid="0,1,0,4,0,3,0,1"/>
   <wangtile tileid="185" wangid="0,1,0,3,0,4,0,1"/>
   <wangtile tileid="186" wangid="0,3,0,4,0,1,0,1"/>
   <wangtile tileid="187" wangid="0,3,0,4,0,3,0,1"/>
   <wangtile tileid="188" wangid="0,3,0,1,0,4,0,1"/>
   <wangtile tileid="189" wangid="0,3,0,3,0,4,0,1"/>
   <wangtile tileid="190" wangid="0,3,0,4,0,4,0,1"/>
   <wangtile tileid="191" wangid="0,4,0,3,0,1,0,1"/>
   <wangtile tileid="192" wangid="0,4,0,1,0,3,0,1"/>
   <wangtile tileid="193" wangid="0,4,0,3,0,3,0,1"/>
   <wangtile tileid="194" wangid="0,4,0,4,0,3,0,1"/>
   <wangtile tileid="195" wangid="0,4,0,3,0,4,0,1"/>
   <wangtile tileid="196" wangid="0,1,0,4,0,1,0,3"/>
   <wangtile tileid="197" wangid="0,1,0,4,0,3,0,3"/>
   <wangtile tileid="198" wangid="0,1,0,1,0,4,0,3"/>
   <wangtile tileid="199" wangid="0,1,0,3,0,4,0,3"/>
   <wangtile tileid="200" wangid="0,1,0,4,0,4,0,3"/>
   <wangtile tileid="201" wangid="0,3,0,4,0,1,0,3"/>
   <wangtile tileid="202" wangid="0,3,0,1,0,4,0,3"/>
   <wangtile tileid="203" wangid="0,4,0,1,0,1,0,3"/>
   <wangtile tileid="204" wangid="0,4,0,3,0,1,0,3"/>
   <wangtile tileid="205" wangid="0,4,0,4,0,1,0,3"/>
   <wangtile tileid="206" wangid="0,4,0,1,0,3,0,3"/>
   <wangtile tileid="207" wangid="0,4,0,1,0,4,0,3"/>
   <wangtile tileid="208" wangid="0,1,0,3,0,1,0,4"/>
   <wangtile tileid="209" wangid="0,1,0,1,0,3,0,4"/>
   <wangtile tileid="210" wangid="0,1,0,3,0,3,0,4"/>
   <wangtile tileid="211" wangid="0,1,0,4,0,3,0,4"/>
   <wangtile tileid="212" wangid="0,1,0,3,0,4,0,4"/>
   <wangtile tileid="213" wangid="0,3,0,1,0,1,0,4"/>
   <wangtile tileid="214" wangid="0,3,0,3,0,1,0,4"/>
   <wangtile tileid="215" wangid="0,3,0,4,0,1,0,4"/>
   <wangtile tileid="216" wangid="0,3,0,1,0,3,0,4"/>
   <wangtile tileid="217" wangid="0,3,0,1,0,4,0,4"/>
   <wangtile tileid="218" wangid="0,4,0,3,0,1,0,4"/>
   <wangtile tileid="219" wangid="0,4,0,1,0,3,0,4"/>
   <wangtile tileid="220" wangid="0,2,0,4,0,3,0,2"/>
   <wangtile tileid="221" wangid="0,2,0,3,0,4,0,2"/>
   <wangtile tileid="222" wangid="0,3,0,4,0,2,0,2"/>
   <wangtile tileid="223" wangid="0,3,0,4,0,3,0,2"/>
   <wangtile tileid="224" wangid="0,3,0,2,0,4,0,2"/>
   <wangtile tileid="225" wangid="0,3,0,3,0,4,0,2"/>
   <wangtile tileid="226" wangid="0,3,0,4,0,4,0,2"/>
   <wangtile tileid="227" wangid="0,4,0,3,0,2,0,2"/>
   <wangtile tileid="228" wangid="0,4,0,2,0,3,0,2"/>
   <wangtile tileid="229" wangid="0,4,0,3,0,3,0,2"/>
   <wangtile tileid="230" wangid="0,4,0,4,0,3,0,2"/>
   <wangtile tileid="231" wangid="0,4,0,3,0,4,0,2"/>
   <wangtile tileid="232" wangid="0,2,0,4,0,2,0,3"/>
   <wangtile tileid="233" wangid="0,2,0,4,0,3,0,3"/>
   <wangtile tileid="234" wangid="0,2,0,2,0,4,0,3"/>
   <wangtile tileid="235" wangid="0,2,0,3,0,4,0,3"/>
   <wangtile tileid="236" wangid="0,2,0,4,0,4,0,3"/>
   <wangtile tileid="237" wangid="0,3,0,4,0,2,0,3"/>
   <wangtile tileid="238" wangid="0,3,0,2,0,4,0,3"/>
   <wangtile tileid="239" wangid="0,4,0,2,0,2,0,3"/>
   <wangtile tileid="240" wangid="0,4,0,3,0,2,0,3"/>
   <wangtile tileid="241" wangid="0,4,0,4,0,2,0,3"/>
   <wangtile tileid="242" wangid="0,4,0,2,0,3,0,3"/>
   <wangtile tileid="243" wangid="0,4,0,2,0,4,0,3"/>
   <wangtile tileid="244" wangid="0,2,0,3,0,2,0,4"/>
   <wangtile tileid="245" wangid="0,2,0,2,0,3,0,4"/>
   <wangtile tileid="246" wangid="0,2,0,3,0,3,0,4"/>
   <wangtile tileid="247" wangid="0,2,0,4,0,3,0,4"/>
   <wangtile tileid="248" wangid="0,2,0,3,0,4,0,4"/>
   <wangtile tileid="249" wangid="0,3,0,2,0,2,0,4"/>
   <wangtile tileid="250" wangid="0,3,0,3,0,2,0,4"/>
   <wangtile tileid="251" wangid="0,3,0,4,0,2,0,4"/>
   <wangtile tileid="252" wangid="0,3,0,2,0,3,0,4"/>
   <wangtile tileid="253" wangid="0,3,0,2,0,4,0,4"/>
   <wangtile tileid="254" wangid="0,4,0,3,0,2,0,4"/>
   <wangtile tileid="255" wangid="0,4,0,2,0,3,0,4"/>
   <wangtile tileid="256" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="257" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="258" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="259" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="260" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="261" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="262" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="263" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="264" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="265" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="266" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="267" wangid="0,4,0,4,0,4,0,4"/>
  </wangset>
 </wangsets>
</tileset>
