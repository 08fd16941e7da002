<?xml version="1.0" encoding="UTF-8"?>
<!-- The monsters of the Ember Tower, weakest first. towers/ember.xml says on which floors each appears. -->
<monsters>
  <monster id="ember-slime" name="Ember slime" sprite="ember-slime" hp="70" patk="27" pdef="2" gold="1" exp="1"/>
  <monster id="fire-bat" name="Fire bat" sprite="fire-bat" hp="67" patk="33" pdef="4" spd="14" gold="2" exp="2"/>
  <monster id="imp" name="Imp" sprite="imp" hp="86" patk="35" pdef="5" gold="2" exp="2">
    <trait kind="multi-strike" times="2"/>
  </monster>
  <monster id="salamander" name="Salamander" sprite="salamander" hp="125" patk="39" pdef="11" gold="3" exp="3">
    <trait kind="fixed-damage" amount="12"/>
  </monster>
  <monster id="ash-skeleton" name="Ash skeleton" sprite="ash-skeleton" hp="130" patk="51" pdef="18" gold="4" exp="4"/>
  <monster id="cinder-mage" name="Cinder mage" sprite="cinder-mage" hp="170" patk="62" matk="22" pdef="6" gold="4" exp="4"/>
  <monster id="magma-crab" name="Magma crab" sprite="magma-crab" hp="140" patk="71" pdef="46" mdef="4" gold="5" exp="5">
    <trait kind="counter" percent="8"/>
  </monster>
  <monster id="scorpion" name="Glass scorpion" sprite="scorpion" hp="265" patk="84" pdef="29" mdef="3" gold="3" exp="4">
    <trait kind="poison" amount="4"/>
  </monster>
  <monster id="hellhound" name="Hellhound" sprite="hellhound" hp="260" patk="89" pdef="23" gold="6" exp="6">
    <trait kind="first-strike"/>
    <trait kind="multi-strike" times="2"/>
  </monster>
  <monster id="flame-wisp" name="Flame wisp" sprite="flame-wisp" hp="335" patk="40" pdef="13" gold="4" exp="5">
    <trait kind="pierce"/>
    <trait kind="zone" amount="30"/>
  </monster>
  <monster id="brass-guard" name="Brass guard" sprite="brass-guard" hp="360" patk="144" pdef="77" mdef="10" gold="7" exp="7">
    <trait kind="pincer" percent="25"/>
  </monster>
  <monster id="war-drummer" name="War drummer" sprite="war-drummer" hp="560" patk="164" pdef="35" gold="7" exp="7">
    <trait kind="aura" percent="5"/>
  </monster>
  <monster id="forge-golem" name="Forge golem" sprite="forge-golem" hp="8" patk="158" gold="9" exp="8">
    <trait kind="sturdy"/>
  </monster>
  <monster id="obsidian-knight" name="Obsidian knight" sprite="obsidian-knight" hp="580" patk="173" pdef="99" mdef="13" gold="10" exp="9">
    <trait kind="armor-break" percent="40"/>
  </monster>

  <!-- Bosses -->
  <monster id="forge-master" name="Forge Master" sprite="forge-master" hp="300" patk="69" pdef="21" gold="30" exp="15" mogu="20" boss="true">
    <trait kind="counter" percent="10"/>
  </monster>
  <monster id="magma-wyrm" name="Magma Wyrm" sprite="magma-wyrm" hp="800" patk="123" pdef="37" mdef="4" gold="60" exp="30" mogu="40" boss="true">
    <trait kind="multi-strike" times="2"/>
  </monster>
  <monster id="ash-queen" name="Ash Queen" sprite="ash-queen" hp="1450" patk="252" pdef="78" mdef="11" gold="90" exp="45" mogu="60" boss="true">
    <trait kind="first-strike"/>
    <trait kind="armor-break" percent="100"/>
  </monster>
</monsters>
