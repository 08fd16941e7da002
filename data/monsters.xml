<?xml version="1.0" encoding="UTF-8"?>
<!-- The monsters of the Moss Tower, weakest first. towers/moss.xml says on which floors each appears. -->
<monsters>
  <monster id="slime" name="Slime" sprite="slime" hp="35" patk="18" pdef="1" gold="1" exp="1"/>
  <monster id="red-slime" name="Red slime" sprite="red-slime" hp="57" patk="26" pdef="2" gold="2" exp="2"/>
  <monster id="bat" name="Cave bat" sprite="bat" hp="56" patk="33" pdef="3" spd="14" gold="2" exp="2"/>
  <monster id="sporeling" name="Sporeling" sprite="sporeling" hp="135" patk="36" pdef="2" gold="2" exp="2"/>
  <monster id="skeleton" name="Skeleton" sprite="skeleton" hp="99" patk="50" pdef="10" gold="3" exp="3"/>
  <monster id="mage" name="Hedge mage" sprite="mage" hp="105" patk="48" matk="20" pdef="4" gold="3" exp="3"/>
  <monster id="beetle" name="Iron beetle" sprite="beetle" hp="82" patk="69" pdef="27" mdef="2" gold="4" exp="4"/>
  <monster id="black-slime" name="Tar slime" sprite="black-slime" hp="325" patk="69" pdef="5" gold="4" exp="4"/>
  <monster id="toad" name="Bog toad" sprite="toad" hp="220" patk="83" pdef="14" gold="3" exp="4">
    <trait kind="poison" amount="3"/>
  </monster>
  <monster id="vampire-bat" name="Vampire bat" sprite="vampire-bat" hp="185" patk="93" pdef="16" spd="14" gold="3" exp="4">
    <trait kind="vampire" percent="3"/>
  </monster>
  <monster id="skeleton-captain" name="Bone captain" sprite="skeleton-captain" hp="225" patk="116" pdef="32" mdef="3" gold="6" exp="6">
    <trait kind="first-strike"/>
  </monster>
  <monster id="snail" name="Boulder snail" sprite="snail" hp="7" patk="115" gold="6" exp="6">
    <trait kind="sturdy"/>
  </monster>
  <monster id="thorn-vine" name="Thorn vine" sprite="thorn-vine" hp="360" patk="147" pdef="22" gold="5" exp="6">
    <trait kind="zone" amount="25"/>
  </monster>
  <monster id="guard" name="Moss guard" sprite="guard" hp="305" patk="171" pdef="64" mdef="7" gold="8" exp="7"/>
  <monster id="wisp" name="Marsh wisp" sprite="wisp" hp="370" patk="107" pdef="14" gold="6" exp="7">
    <trait kind="pierce"/>
  </monster>
  <monster id="shaman" name="Spore shaman" sprite="shaman" hp="380" patk="197" matk="72" pdef="23" mdef="2" gold="7" exp="7">
    <trait kind="aura" percent="4"/>
  </monster>
  <monster id="moth" name="Dusk moth" sprite="moth" hp="400" patk="198" pdef="34" spd="12" gold="8" exp="8">
    <trait kind="multi-strike" times="2"/>
  </monster>
  <monster id="treant" name="Old treant" sprite="treant" hp="715" patk="224" pdef="66" mdef="8" gold="10" exp="9">
    <trait kind="counter" percent="5"/>
  </monster>

  <!-- Costs about its HP, and only a hero whose attack tops their defence can hurt it. -->
  <monster id="mimic" name="Mimic" sprite="mimic" hp="475" gold="20" exp="12">
    <trait kind="mimic"/>
  </monster>

  <!-- Bosses -->
  <monster id="slime-king" name="Slime King" sprite="slime-king" hp="335" patk="78" pdef="8" gold="30" exp="15" mogu="10" boss="true"/>
  <monster id="bone-warden" name="Bone Warden" sprite="bone-warden" hp="570" patk="207" pdef="42" mdef="4" gold="60" exp="30" mogu="20" boss="true">
    <trait kind="first-strike"/>
  </monster>
  <monster id="moss-mother" name="Moss Mother" sprite="moss-mother" hp="1250" patk="302" pdef="67" mdef="8" gold="90" exp="45" mogu="30" boss="true">
    <trait kind="multi-strike" times="2"/>
  </monster>
</monsters>
