<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ground" tilewidth="16" tileheight="16" tilecount="60" columns="12">
 <image source="ground.png" width="192" height="80"/>
 <tile id="6"><animation><frame tileid="6" duration="450"/><frame tileid="7" duration="450"/></animation></tile>
 <tile id="16"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="16" duration="450"/><frame tileid="17" duration="450"/></animation></tile>
 <tile id="18"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="18" duration="450"/><frame tileid="19" duration="450"/></animation></tile>
 <tile id="20"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="20" duration="450"/><frame tileid="21" duration="450"/></animation></tile>
 <tile id="22"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="22" duration="450"/><frame tileid="23" duration="450"/></animation></tile>
 <tile id="24"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="24" duration="450"/><frame tileid="25" duration="450"/></animation></tile>
 <tile id="28"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="28" duration="450"/><frame tileid="29" duration="450"/></animation></tile>
 <tile id="30"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="30" duration="450"/><frame tileid="31" duration="450"/><frame tileid="32" duration="450"/><frame tileid="33" duration="450"/></animation></tile>
 <tile id="34"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="34" duration="450"/><frame tileid="35" duration="450"/></animation></tile>
 <tile id="41"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="41" duration="450"/><frame tileid="42" duration="450"/></animation></tile>
 <tile id="43"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="43" duration="450"/><frame tileid="44" duration="450"/></animation></tile>
 <tile id="45"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="45" duration="450"/><frame tileid="46" duration="450"/></animation></tile>
 <tile id="47"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="47" duration="450"/><frame tileid="48" duration="450"/></animation></tile>
 <tile id="49"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="49" duration="450"/><frame tileid="50" duration="450"/></animation></tile>
 <tile id="53"><properties><property name="grass" type="bool" value="true"/></properties><animation><frame tileid="53" duration="450"/><frame tileid="54" duration="450"/></animation></tile>
 <tile id="55"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="56"><animation><frame tileid="56" duration="450"/><frame tileid="57" duration="450"/><frame tileid="58" duration="450"/><frame tileid="59" duration="450"/></animation></tile>
</tileset>
