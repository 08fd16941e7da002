<?xml version="1.0" encoding="UTF-8"?>
<!-- The monsters of the Moss Tower, weakest first. towers/moss.xml says on which floors each appears. -->
<monsters>
  <monster id="slime" name="Slime" sprite="slime" hp="35" patk="18" pdef="1" gold="1" exp="1"/>
  <monster id="red-slime" name="Red slime" sprite="red-slime" hp="57" patk="20" pdef="2" gold="2" exp="2"/>
  <monster id="bat" name="Cave bat" sprite="bat" hp="56" patk="24" pdef="3" spd="14" gold="2" exp="2"/>
  <monster id="sporeling" name="Sporeling" sprite="sporeling" hp="130" patk="25" pdef="3" gold="2" exp="2"/>
  <monster id="skeleton" name="Skeleton" sprite="skeleton" hp="99" patk="32" pdef="10" gold="3" exp="3"/>
  <monster id="mage" name="Hedge mage" sprite="mage" hp="105" patk="32" matk="11" pdef="4" gold="3" exp="3"/>
  <monster id="beetle" name="Iron beetle" sprite="beetle" hp="88" patk="53" pdef="27" mdef="1" gold="4" exp="4"/>
  <monster id="black-slime" name="Tar slime" sprite="black-slime" hp="335" patk="54" pdef="6" gold="4" exp="4"/>
  <monster id="toad" name="Bog toad" sprite="toad" hp="230" patk="64" pdef="15" gold="3" exp="4">
    <trait kind="poison" amount="3"/>
  </monster>
  <monster id="vampire-bat" name="Vampire bat" sprite="vampire-bat" hp="195" patk="70" pdef="17" spd="14" gold="3" exp="4">
    <trait kind="vampire" percent="3"/>
  </monster>
  <monster id="skeleton-captain" name="Bone captain" sprite="skeleton-captain" hp="245" patk="81" pdef="34" mdef="3" gold="6" exp="6">
    <trait kind="first-strike"/>
  </monster>
  <monster id="snail" name="Boulder snail" sprite="snail" hp="7" patk="81" gold="6" exp="6">
    <trait kind="sturdy"/>
  </monster>
  <monster id="thorn-vine" name="Thorn vine" sprite="thorn-vine" hp="410" patk="120" pdef="25" gold="5" exp="6">
    <trait kind="zone" amount="25"/>
  </monster>
  <monster id="guard" name="Moss guard" sprite="guard" hp="345" patk="129" pdef="73" mdef="8" gold="8" exp="7"/>
  <monster id="wisp" name="Marsh wisp" sprite="wisp" hp="415" patk="45" pdef="16" gold="6" exp="6">
    <trait kind="pierce"/>
  </monster>
  <monster id="shaman" name="Spore shaman" sprite="shaman" hp="430" patk="145" matk="48" pdef="26" mdef="3" gold="7" exp="7">
    <trait kind="aura" percent="4"/>
  </monster>
  <monster id="moth" name="Dusk moth" sprite="moth" hp="450" patk="148" pdef="39" spd="12" gold="8" exp="8">
    <trait kind="multi-strike" times="2"/>
  </monster>
  <monster id="treant" name="Old treant" sprite="treant" hp="810" patk="151" pdef="74" mdef="10" gold="10" exp="9">
    <trait kind="counter" percent="5"/>
  </monster>

  <!-- Costs about its HP, and only a hero whose attack tops their defence can hurt it. -->
  <monster id="mimic" name="Mimic" sprite="mimic" hp="140" gold="20" exp="12">
    <trait kind="mimic"/>
    <give item="sword"/>
  </monster>

  <!-- Bosses -->
  <monster id="slime-king" name="Slime King" sprite="slime-king" hp="325" patk="54" pdef="9" gold="30" exp="15" mogu="10" boss="true"/>
  <monster id="bone-warden" name="Bone Warden" sprite="bone-warden" hp="630" patk="132" pdef="46" mdef="4" gold="60" exp="30" mogu="20" boss="true">
    <trait kind="first-strike"/>
  </monster>
  <monster id="moss-mother" name="Moss Mother" sprite="moss-mother" hp="1400" patk="198" pdef="75" mdef="10" gold="90" exp="45" mogu="30" boss="true">
    <trait kind="multi-strike" times="2"/>
  </monster>
</monsters>
