<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ground" tilewidth="16" tileheight="16" tilecount="60" columns="12">
 <image source="ground.png" width="192" height="80"/>
 <tile id="6"><animation><frame tileid="6" duration="450"/><frame tileid="7" duration="450"/></animation></tile>
 <tile id="16"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="16" duration="450"/><frame tileid="17" duration="450"/></animation></tile>
 <tile id="18"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="18" duration="450"/><frame tileid="19" duration="450"/></animation></tile>
 <tile id="20"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="20" duration="450"/><frame tileid="21" duration="450"/></animation></tile>
 <tile id="24"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="24" duration="450"/><frame tileid="25" duration="450"/></animation></tile>
 <tile id="26"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="26" duration="450"/><frame tileid="27" duration="450"/><frame tileid="28" duration="450"/><frame tileid="29" duration="450"/></animation></tile>
 <tile id="30"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="30" duration="450"/><frame tileid="31" duration="450"/></animation></tile>
 <tile id="35"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="35" duration="450"/><frame tileid="36" duration="450"/></animation></tile>
 <tile id="37"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="37" duration="450"/><frame tileid="38" duration="450"/></animation></tile>
 <tile id="39"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="39" duration="450"/><frame tileid="40" duration="450"/></animation></tile>
 <tile id="43"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="43" duration="450"/><frame tileid="44" duration="450"/></animation></tile>
 <tile id="45"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="45" duration="450"/><frame tileid="46" duration="450"/></animation></tile>
 <tile id="47"><properties><property name="solid" type="bool" value="true"/></properties><animation><frame tileid="47" duration="450"/><frame tileid="48" duration="450"/></animation></tile>
 <tile id="51"><properties><property name="grass" type="bool" value="true"/></properties><animation><frame tileid="51" duration="450"/><frame tileid="52" duration="450"/></animation></tile>
 <tile id="53"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="54"><animation><frame tileid="54" duration="450"/><frame tileid="55" duration="450"/><frame tileid="56" duration="450"/><frame tileid="57" duration="450"/></animation></tile>
</tileset>
