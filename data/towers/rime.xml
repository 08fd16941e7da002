<?xml version="1.0" encoding="UTF-8"?>
<data>
  <tower id="rime" extends="generated" name="Rime Tower" theme="rime" floors="30" floor-mogu="6" win-mogu="300"
         about="The coldest climb. It forgives nothing, so count every step.">
    <par hp="1400" patk="32" pdef="28"/>
    <cap hp="1800" mp="60" patk="35" pdef="31" matk="3" mdef="4" spd="14" shield="6"/>
    <pick slot="monster" monster="ice-slime" floors="1-4" weight="3"/>
    <pick slot="monster" monster="snow-owl" floors="2-6" weight="3"/>
    <pick slot="monster" monster="penguin-lancer" floors="4-9" weight="3"/>
    <pick slot="monster" monster="frost-wolf" floors="7-11" weight="3"/>
    <pick slot="monster" monster="ice-skeleton" floors="9-14" weight="3"/>
    <pick slot="monster" monster="snow-spider" floors="12-16"/>
    <pick slot="monster" monster="yeti" floors="14-18" weight="3"/>
    <pick slot="monster" monster="frost-witch" floors="16-21" weight="3"/>
    <pick slot="monster" monster="ghost" floors="19-23"/>
    <pick slot="monster" monster="crystal-golem" floors="21-26" weight="3"/>
    <pick slot="monster" monster="ice-eye" floors="24-28"/>
    <pick slot="monster" monster="rime-knight" floors="26-30" weight="3"/>
    <pick slot="monster" monster="lich" floors="28-30" weight="3"/>
    <pick slot="boss" monster="frost-giant" floors="10"/>
    <pick slot="boss" monster="mirror-queen" floors="20"/>
    <pick slot="boss" monster="winter-moth" floors="30"/>
    <pick slot="chest" item="supply-chest" weight="3"/>
    <pick slot="chest" item="key-chest"/>
    <pick slot="chest" item="shield-chest"/>
    <pick slot="chest" monster="mirror-shade" weight="2"/>
    <pick slot="treasure" item="mogu-pouch"/>
    <pick slot="treasure" item="heartwood" weight="2"/>
    <pick slot="treasure" item="moon-amulet"/>
    <pick slot="treasure" item="star-blade"/>
  </tower>
</data>
