<?xml version="1.0" encoding="UTF-8"?>
<!-- Life between runs. After an edit, `sporetool campaign` shows what it does to the pace. -->
<data>
  <home lunchbox="1" lock-sprite="badge-locked">
    <stamina sprite="icon-stamina" most="100" seconds="180" per-floor="1" tired-pay="60"/>
    <gloom sprite="icon-gloom" most="40" death="15" give-up="10" win="20"/>

    <meadow chance="14" fight-stamina="4" forage-stamina="2">
      <wild monster="meadow-ladybird" weight="4"/>
      <wild monster="meadow-bee" weight="3"/>
      <wild monster="meadow-hare" weight="3"><need count="wins"/></wild>
      <wild monster="meadow-mantis" weight="2"><need count="wins" tower="moss"/></wild>
      <wild item="berries" weight="4"/>
      <wild item="herb" weight="3"/>
      <wild item="truffle"/>
    </meadow>

    <!-- A pure run needs no training, so each lock also asks for some. -->
    <lock tower="ember">
      <need count="wins" tower="moss"/>
      <need stat="patk" least="14"/>
    </lock>
    <lock tower="rime">
      <need count="wins" tower="ember"/>
      <need stat="patk" least="26"/>
      <need stat="pdef" least="22"/>
    </lock>
    <lock tower="endless">
      <need count="wins" tower="rime"/>
      <need stat="patk" least="32"/>
      <need stat="pdef" least="28"/>
    </lock>
  </home>

  <!-- These fights start at full HP and leave no wound, so all that counts is whether the hero can win.
       None pays more for its stamina than the cook asks for as much. -->
  <monster id="meadow-ladybird" name="Ladybird" sprite="meadow-ladybird" hp="60" patk="22" pdef="4" mogu="3"/>
  <monster id="meadow-bee" name="Cross bee" sprite="meadow-bee" hp="190" patk="62" pdef="3" spd="16" mogu="5"/>
  <monster id="meadow-hare" name="Boxing hare" sprite="meadow-hare" hp="220" patk="52" pdef="6" mogu="5">
    <trait kind="multi-strike" times="2"/>
    <give item="berries"/>
  </monster>
  <monster id="meadow-mantis" name="Duelling mantis" sprite="meadow-mantis" hp="240" patk="105" pdef="12" mogu="8">
    <trait kind="first-strike"/>
  </monster>

  <shop id="friend" name="Enoki" sprite="friend" offers="chat tea-for-two picnic"
        greeting="Sit down. You don't have to tell me about it, but you can."/>
  <offer id="chat" name="A chat" sprite="badge-heart" currency="mogu" price="0" cheer="5" once="true"/>
  <offer id="tea-for-two" name="Tea for two" sprite="food-tea" currency="mogu" price="6" cheer="10"/>
  <offer id="picnic" name="A picnic" sprite="food-picnic" currency="mogu" price="18" cheer="40"/>
</data>
