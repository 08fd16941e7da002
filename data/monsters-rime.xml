<?xml version="1.0" encoding="UTF-8"?>
<!-- The monsters of the Rime Tower, weakest first. towers/rime.xml says on which floors each appears. -->
<monsters>
  <monster id="ice-slime" name="Ice slime" sprite="ice-slime" hp="105" patk="44" pdef="4" gold="1" exp="1"/>
  <monster id="snow-owl" name="Snow owl" sprite="snow-owl" hp="96" patk="55" pdef="6" spd="15" gold="2" exp="2"/>
  <monster id="penguin-lancer" name="Penguin lancer" sprite="penguin-lancer" hp="135" patk="60" pdef="15" gold="2" exp="2">
    <trait kind="armor-break" percent="30"/>
  </monster>
  <monster id="frost-wolf" name="Frost wolf" sprite="frost-wolf" hp="130" patk="71" pdef="11" gold="3" exp="3">
    <trait kind="multi-strike" times="2"/>
  </monster>
  <monster id="ice-skeleton" name="Ice skeleton" sprite="ice-skeleton" hp="155" patk="93" pdef="27" mdef="1" gold="4" exp="4"/>
  <monster id="snow-spider" name="Snow spider" sprite="snow-spider" hp="185" patk="106" pdef="16" gold="2" exp="3">
    <trait kind="weaken" percent="4"/>
  </monster>
  <monster id="yeti" name="Yeti" sprite="yeti" hp="585" patk="110" pdef="14" gold="6" exp="5"/>
  <monster id="frost-witch" name="Frost witch" sprite="frost-witch" hp="285" patk="120" matk="42" pdef="11" gold="5" exp="5">
    <trait kind="purify" times="2"/>
  </monster>
  <monster id="ghost" name="Pale ghost" sprite="ghost" hp="290" patk="58" pdef="25" gold="3" exp="5">
    <trait kind="curse"/>
    <trait kind="pierce"/>
  </monster>
  <monster id="crystal-golem" name="Crystal golem" sprite="crystal-golem" hp="8" patk="163" gold="7" exp="7">
    <trait kind="sturdy"/>
  </monster>
  <monster id="ice-eye" name="Ice eye" sprite="ice-eye" hp="445" patk="188" matk="40" pdef="50" mdef="5" gold="5" exp="6">
    <trait kind="zone" amount="45"/>
  </monster>
  <monster id="rime-knight" name="Rime knight" sprite="rime-knight" hp="445" patk="229" pdef="94" mdef="10" gold="9" exp="8">
    <trait kind="first-strike"/>
    <trait kind="pincer" percent="30"/>
  </monster>
  <monster id="lich" name="Lich" sprite="lich" hp="605" patk="249" matk="61" pdef="52" mdef="5" gold="8" exp="8">
    <trait kind="vampire" percent="4" heals="true"/>
  </monster>

  <!-- Costs about its HP, and only a hero whose attack tops their defence can hurt it. -->
  <monster id="mirror-shade" name="Mirror shade" sprite="mirror-shade" hp="550" gold="20" exp="12">
    <trait kind="mimic"/>
  </monster>

  <!-- Bosses -->
  <monster id="frost-giant" name="Frost Giant" sprite="frost-giant" hp="460" patk="114" pdef="20" mdef="1" gold="30" exp="15" mogu="30" boss="true"/>
  <monster id="mirror-queen" name="Mirror Queen" sprite="mirror-queen" hp="605" patk="268" pdef="51" mdef="4" gold="60" exp="30" mogu="60" boss="true">
    <trait kind="counter" percent="15"/>
    <trait kind="purify" times="3"/>
  </monster>
  <monster id="winter-moth" name="Winter Moth" sprite="winter-moth" hp="1400" patk="290" pdef="75" mdef="8" gold="90" exp="45" mogu="90" boss="true">
    <trait kind="multi-strike" times="3"/>
  </monster>
</monsters>
