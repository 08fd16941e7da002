<?xml version="1.0" encoding="UTF-8"?>
<!-- The monsters of the Rime Tower, weakest first. towers/rime.xml says on which floors each appears. -->
<monsters>
  <monster id="ice-slime" name="Ice slime" sprite="ice-slime" hp="105" patk="38" pdef="4" gold="1" exp="1"/>
  <monster id="snow-owl" name="Snow owl" sprite="snow-owl" hp="98" patk="45" pdef="6" spd="15" gold="2" exp="2"/>
  <monster id="penguin-lancer" name="Penguin lancer" sprite="penguin-lancer" hp="135" patk="47" pdef="15" gold="2" exp="2">
    <trait kind="armor-break" percent="30"/>
  </monster>
  <monster id="frost-wolf" name="Frost wolf" sprite="frost-wolf" hp="135" patk="54" pdef="12" gold="3" exp="3">
    <trait kind="multi-strike" times="2"/>
  </monster>
  <monster id="ice-skeleton" name="Ice skeleton" sprite="ice-skeleton" hp="160" patk="65" pdef="28" gold="4" exp="4"/>
  <monster id="snow-spider" name="Snow spider" sprite="snow-spider" hp="195" patk="85" pdef="17" gold="2" exp="3">
    <trait kind="weaken" percent="4"/>
  </monster>
  <monster id="yeti" name="Yeti" sprite="yeti" hp="620" patk="88" pdef="15" gold="6" exp="5"/>
  <monster id="frost-witch" name="Frost witch" sprite="frost-witch" hp="300" patk="91" matk="24" pdef="12" mdef="1" gold="5" exp="5">
    <trait kind="purify" times="2"/>
  </monster>
  <monster id="ghost" name="Pale ghost" sprite="ghost" hp="310" patk="34" pdef="27" gold="3" exp="5">
    <trait kind="curse"/>
    <trait kind="pierce"/>
  </monster>
  <monster id="crystal-golem" name="Crystal golem" sprite="crystal-golem" hp="8" patk="140" gold="7" exp="7">
    <trait kind="sturdy"/>
  </monster>
  <monster id="ice-eye" name="Ice eye" sprite="ice-eye" hp="490" patk="156" matk="37" pdef="55" mdef="7" gold="5" exp="6">
    <trait kind="zone" amount="45"/>
  </monster>
  <monster id="rime-knight" name="Rime knight" sprite="rime-knight" hp="485" patk="177" pdef="104" mdef="14" gold="9" exp="8">
    <trait kind="first-strike"/>
    <trait kind="pincer" percent="30"/>
  </monster>
  <monster id="lich" name="Lich" sprite="lich" hp="665" patk="190" matk="52" pdef="58" mdef="8" gold="8" exp="8">
    <trait kind="vampire" percent="4" heals="true"/>
  </monster>

  <!-- Costs about its HP, and only a hero whose attack tops their defence can hurt it. -->
  <monster id="mirror-shade" name="Mirror shade" sprite="mirror-shade" hp="230" gold="20" exp="12">
    <trait kind="mimic"/>
    <give item="sword"/>
  </monster>

  <!-- Bosses -->
  <monster id="frost-giant" name="Frost Giant" sprite="frost-giant" hp="490" patk="90" pdef="20" gold="30" exp="15" mogu="30" boss="true"/>
  <monster id="mirror-queen" name="Mirror Queen" sprite="mirror-queen" hp="650" patk="167" pdef="55" mdef="5" gold="60" exp="30" mogu="60" boss="true">
    <trait kind="counter" percent="15"/>
    <trait kind="purify" times="3"/>
  </monster>
  <monster id="winter-moth" name="Winter Moth" sprite="winter-moth" hp="1550" patk="206" pdef="82" mdef="11" gold="90" exp="45" mogu="90" boss="true">
    <trait kind="multi-strike" times="3"/>
  </monster>
</monsters>
