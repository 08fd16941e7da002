<?xml version="1.0" encoding="UTF-8"?>
<!-- The monsters of the Ember Tower, weakest first. towers/ember.xml says on which floors each appears. -->
<monsters>
  <monster id="ember-slime" name="Ember slime" sprite="ember-slime" hp="70" patk="31" pdef="2" gold="1" exp="1"/>
  <monster id="fire-bat" name="Fire bat" sprite="fire-bat" hp="68" patk="41" pdef="4" spd="14" gold="2" exp="2"/>
  <monster id="imp" name="Imp" sprite="imp" hp="88" patk="46" pdef="5" gold="2" exp="2">
    <trait kind="multi-strike" times="2"/>
  </monster>
  <monster id="salamander" name="Salamander" sprite="salamander" hp="130" patk="56" pdef="11" gold="3" exp="3">
    <trait kind="fixed-damage" amount="12"/>
  </monster>
  <monster id="ash-skeleton" name="Ash skeleton" sprite="ash-skeleton" hp="130" patk="75" pdef="18" mdef="1" gold="4" exp="4"/>
  <monster id="cinder-mage" name="Cinder mage" sprite="cinder-mage" hp="165" patk="76" matk="33" pdef="6" gold="4" exp="4"/>
  <monster id="magma-crab" name="Magma crab" sprite="magma-crab" hp="135" patk="100" pdef="43" mdef="3" gold="5" exp="5">
    <trait kind="counter" percent="8"/>
  </monster>
  <monster id="scorpion" name="Glass scorpion" sprite="scorpion" hp="250" patk="110" pdef="27" mdef="2" gold="3" exp="4">
    <trait kind="poison" amount="4"/>
  </monster>
  <monster id="hellhound" name="Hellhound" sprite="hellhound" hp="240" patk="121" pdef="21" gold="6" exp="6">
    <trait kind="first-strike"/>
    <trait kind="multi-strike" times="2"/>
  </monster>
  <monster id="flame-wisp" name="Flame wisp" sprite="flame-wisp" hp="305" patk="71" pdef="12" gold="4" exp="5">
    <trait kind="pierce"/>
    <trait kind="zone" amount="30"/>
  </monster>
  <monster id="brass-guard" name="Brass guard" sprite="brass-guard" hp="330" patk="181" pdef="70" mdef="7" gold="7" exp="7">
    <trait kind="pincer" percent="25"/>
  </monster>
  <monster id="war-drummer" name="War drummer" sprite="war-drummer" hp="500" patk="218" pdef="32" gold="7" exp="7">
    <trait kind="aura" percent="5"/>
  </monster>
  <monster id="forge-golem" name="Forge golem" sprite="forge-golem" hp="8" patk="201" gold="9" exp="8">
    <trait kind="sturdy"/>
  </monster>
  <monster id="obsidian-knight" name="Obsidian knight" sprite="obsidian-knight" hp="520" patk="250" pdef="89" mdef="10" gold="10" exp="9">
    <trait kind="armor-break" percent="40"/>
  </monster>

  <!-- Bosses -->
  <monster id="forge-master" name="Forge Master" sprite="forge-master" hp="300" patk="92" pdef="21" mdef="1" gold="30" exp="15" mogu="20" boss="true">
    <trait kind="counter" percent="10"/>
  </monster>
  <monster id="magma-wyrm" name="Magma Wyrm" sprite="magma-wyrm" hp="735" patk="177" pdef="34" mdef="3" gold="60" exp="30" mogu="40" boss="true">
    <trait kind="multi-strike" times="2"/>
  </monster>
  <monster id="ash-queen" name="Ash Queen" sprite="ash-queen" hp="1300" patk="422" pdef="70" mdef="8" gold="90" exp="45" mogu="60" boss="true">
    <trait kind="first-strike"/>
    <trait kind="armor-break" percent="100"/>
  </monster>
</monsters>
