<?xml version="1.0" encoding="UTF-8"?>
<!-- The monsters of the Moss Tower, weakest first. towers/moss.xml says on which floors each appears. -->
<monsters>
  <monster id="slime" name="Slime" sprite="slime" hp="35" patk="18" pdef="1" gold="1" exp="1"/>
  <monster id="red-slime" name="Red slime" sprite="red-slime" hp="57" patk="22" pdef="2" gold="2" exp="2"/>
  <monster id="bat" name="Cave bat" sprite="bat" hp="56" patk="28" pdef="3" spd="14" gold="2" exp="2"/>
  <monster id="sporeling" name="Sporeling" sprite="sporeling" hp="130" patk="32" pdef="3" gold="2" exp="2"/>
  <monster id="skeleton" name="Skeleton" sprite="skeleton" hp="99" patk="41" pdef="10" gold="3" exp="3"/>
  <monster id="mage" name="Hedge mage" sprite="mage" hp="105" patk="45" matk="10" pdef="4" gold="3" exp="3"/>
  <monster id="beetle" name="Iron beetle" sprite="beetle" hp="88" patk="67" pdef="27" mdef="1" gold="4" exp="4"/>
  <monster id="black-slime" name="Tar slime" sprite="black-slime" hp="315" patk="72" pdef="6" gold="4" exp="4"/>
  <monster id="toad" name="Bog toad" sprite="toad" hp="215" patk="85" pdef="13" gold="3" exp="4">
    <trait kind="poison" amount="3"/>
  </monster>
  <monster id="vampire-bat" name="Vampire bat" sprite="vampire-bat" hp="175" patk="94" pdef="15" spd="14" gold="3" exp="4">
    <trait kind="vampire" percent="3"/>
  </monster>
  <monster id="skeleton-captain" name="Bone captain" sprite="skeleton-captain" hp="220" patk="107" pdef="30" mdef="2" gold="6" exp="6">
    <trait kind="first-strike"/>
  </monster>
  <monster id="snail" name="Boulder snail" sprite="snail" hp="7" patk="110" gold="6" exp="6">
    <trait kind="sturdy"/>
  </monster>
  <monster id="thorn-vine" name="Thorn vine" sprite="thorn-vine" hp="345" patk="145" pdef="21" gold="5" exp="6">
    <trait kind="zone" amount="25"/>
  </monster>
  <monster id="guard" name="Moss guard" sprite="guard" hp="280" patk="158" pdef="60" mdef="7" gold="8" exp="7"/>
  <monster id="wisp" name="Marsh wisp" sprite="wisp" hp="335" patk="49" pdef="13" gold="6" exp="6">
    <trait kind="pierce"/>
  </monster>
  <monster id="shaman" name="Spore shaman" sprite="shaman" hp="340" patk="180" matk="45" pdef="21" mdef="2" gold="7" exp="7">
    <trait kind="aura" percent="4"/>
  </monster>
  <monster id="moth" name="Dusk moth" sprite="moth" hp="355" patk="185" pdef="30" spd="12" gold="8" exp="8">
    <trait kind="multi-strike" times="2"/>
  </monster>
  <monster id="treant" name="Old treant" sprite="treant" hp="635" patk="195" pdef="57" mdef="7" gold="10" exp="9">
    <trait kind="counter" percent="5"/>
  </monster>

  <!-- Costs about its HP, and only a hero whose attack tops their defence can hurt it. -->
  <monster id="mimic" name="Mimic" sprite="mimic" hp="160" gold="20" exp="12">
    <trait kind="mimic"/>
    <give item="sword"/>
  </monster>

  <!-- Bosses -->
  <monster id="slime-king" name="Slime King" sprite="slime-king" hp="325" patk="63" pdef="9" gold="30" exp="15" mogu="10" boss="true"/>
  <monster id="bone-warden" name="Bone Warden" sprite="bone-warden" hp="540" patk="171" pdef="40" mdef="3" gold="60" exp="30" mogu="20" boss="true">
    <trait kind="first-strike"/>
  </monster>
  <monster id="moss-mother" name="Moss Mother" sprite="moss-mother" hp="1100" patk="258" pdef="58" mdef="7" gold="90" exp="45" mogu="30" boss="true">
    <trait kind="multi-strike" times="2"/>
  </monster>
</monsters>
