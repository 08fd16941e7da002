<?xml version="1.0" encoding="UTF-8"?>
<!-- The monsters of the Fungus Cave, as they would be at depth 1: its monster-curve makes them grow.
     With a base-speed of 10, spd 0 acts half as often as a new hero, 10 as often, and 30 twice as often. -->
<monsters>
  <monster id="grub" name="Pale grub" sprite="grub" hp="28" patk="26" spd="2" gold="1" exp="2">
    <habit asleep="30" sight="4" patrol="4" chase="4"/>
  </monster>
  <monster id="cave-rat" name="Cave rat" sprite="cave-rat" hp="16" patk="19" spd="9" gold="1" exp="1">
    <habit asleep="25" patrol="10" flee="40" pack="2"/>
  </monster>
  <monster id="puffball" name="Puffball" sprite="puffball" hp="24" patk="16" matk="6" gold="2" exp="2">
    <habit asleep="100" wake="8" sight="3" patrol="0" chase="2"/>
    <trait kind="counter" percent="50"/>
  </monster>
  <monster id="cave-cricket" name="Cave cricket" sprite="cave-cricket" hp="26" patk="19" matk="2" pdef="1" spd="24" gold="2" exp="3">
    <habit sight="7" patrol="14" chase="5"/>
  </monster>
  <monster id="blind-newt" name="Blind newt" sprite="blind-newt" hp="48" patk="30" pdef="2" spd="10" gold="3" exp="4">
    <habit asleep="50" wake="40" sight="2" patrol="6" chase="3"/>
  </monster>
  <monster id="mole" name="Mole thief" sprite="sack-thief" hp="30" patk="20" spd="5" gold="12" exp="2" mogu="5">
    <habit asleep="60" wake="15" sight="5" patrol="12" chase="6" flee="100"/>
  </monster>
  <monster id="cave-spider" name="Cave spider" sprite="cave-spider" hp="44" patk="27" pdef="2" spd="14" gold="3" exp="4">
    <habit sight="4" patrol="0" chase="6"/>
    <trait kind="poison" amount="2"/>
  </monster>
  <monster id="inkcap" name="Inkcap" sprite="inkcap" hp="46" patk="10" matk="18" spd="7" gold="4" exp="5">
    <habit asleep="20" sight="7" flee="40"/>
    <trait kind="weaken" percent="10"/>
  </monster>
  <monster id="spore-bat" name="Spore bat" sprite="spore-bat" hp="28" patk="7" spd="20" gold="1" exp="2">
    <habit asleep="80" wake="20" sight="5" patrol="12" pack="3"/>
    <trait kind="pierce"/>
  </monster>
  <monster id="centipede" name="Centipede" sprite="centipede" hp="62" patk="25" pdef="5" spd="12" gold="4" exp="6">
    <habit asleep="20" patrol="16" chase="14"/>
    <trait kind="multi-strike" times="2"/>
  </monster>
  <monster id="stinkhorn" name="Stinkhorn" sprite="stinkhorn" hp="58" patk="30" pdef="4" spd="9" gold="4" exp="5">
    <habit sight="7" patrol="20" chase="20" flee="20" pack="2"/>
  </monster>
  <monster id="rock-lurker" name="Rock lurker" sprite="rock-lurker" hp="50" patk="44" pdef="8" spd="4" gold="6" exp="7">
    <habit asleep="100" wake="50" sight="2" patrol="0" chase="4"/>
  </monster>
  <monster id="mould-brute" name="Mould brute" sprite="mould-brute" hp="120" patk="52" pdef="3" spd="3" gold="8" exp="10" mogu="2">
    <habit asleep="80" wake="15" sight="4" patrol="3" chase="10"/>
  </monster>

  <monster id="mole-king" name="Mole King" sprite="mole-king" hp="130" patk="30" pdef="5" spd="8" gold="40" exp="20" mogu="20" boss="true">
    <habit asleep="100" wake="50" patrol="2" chase="6"/>
    <give item="glow-salve"/>
  </monster>
  <monster id="mycelium-heart" name="Mycelium Heart" sprite="mycelium-heart" hp="260" patk="28" matk="8" pdef="4" spd="8"
           exp="40" mogu="40" boss="true" final="true">
    <habit sight="7" patrol="0" chase="4"/>
    <give item="heartwood"/>
  </monster>
</monsters>
