<?xml version="1.0" encoding="UTF-8"?>
<data>
  <tower id="ember" extends="generated" name="Ember Tower" theme="ember" floors="30" floor-mogu="4" win-mogu="150"
         about="A forge gone wild. Its guards hit twice, and hit back.">
    <par hp="1200" patk="20" pdef="18"/>
    <cap hp="1500" mp="50" patk="23" pdef="21" matk="2" mdef="3" spd="14" shield="4"/>
    <pick slot="monster" monster="ember-slime" floors="1-4" weight="3"/>
    <pick slot="monster" monster="fire-bat" floors="2-6" weight="3"/>
    <pick slot="monster" monster="imp" floors="4-8" weight="3"/>
    <pick slot="monster" monster="salamander" floors="6-10" weight="3"/>
    <pick slot="monster" monster="ash-skeleton" floors="9-13" weight="3"/>
    <pick slot="monster" monster="cinder-mage" floors="11-15" weight="3"/>
    <pick slot="monster" monster="magma-crab" floors="13-17" weight="3"/>
    <pick slot="monster" monster="scorpion" floors="15-19"/>
    <pick slot="monster" monster="hellhound" floors="17-22" weight="3"/>
    <pick slot="monster" monster="flame-wisp" floors="20-24"/>
    <pick slot="monster" monster="brass-guard" floors="22-26" weight="3"/>
    <pick slot="monster" monster="war-drummer" floors="24-28"/>
    <pick slot="monster" monster="forge-golem" floors="26-30" weight="3"/>
    <pick slot="monster" monster="obsidian-knight" floors="29-30" weight="3"/>
    <pick slot="boss" monster="forge-master" floors="10"/>
    <pick slot="boss" monster="magma-wyrm" floors="20"/>
    <pick slot="boss" monster="ash-queen" floors="30"/>
    <pick slot="treasure" item="mogu-pouch" weight="2"/>
    <pick slot="treasure" item="heartwood"/>
    <pick slot="treasure" item="moth-cloak"/>
    <pick slot="treasure" item="moon-amulet"/>
  </tower>
</data>
