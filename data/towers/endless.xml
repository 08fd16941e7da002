<?xml version="1.0" encoding="UTF-8"?>
<data>
  <!-- The gem curve is about the slope of the monster curve, so a hero who takes the gems keeps pace. -->
  <tower id="endless" extends="generated" name="Endless Stair" theme="endless" endless="true" floor-mogu="3"
         about="It has no top. How high can you get?">
    <par hp="1500" patk="20" pdef="20"/>
    <cap hp="2000" mp="60" patk="24" pdef="24" matk="3" mdef="4" spd="14" shield="6"/>
    <monster-curve linear="1350" square="32" per="100"/>
    <gem-curve linear="4" step="1"/>
    <healing-curve linear="1300" square="19" per="100" step="1"/>
    <gold-curve linear="10"/>
    <pick slot="monster" monster="star-slime" weight="3"/>
    <pick slot="monster" monster="star-bat" weight="2"/>
    <pick slot="monster" monster="star-skeleton" weight="2"/>
    <pick slot="monster" monster="star-mage"/>
    <pick slot="weak" monster="star-slime" weight="2"/>
    <pick slot="weak" monster="star-wisp"/>
    <pick slot="strong" monster="star-hound"/>
    <pick slot="strong" monster="star-golem"/>
    <pick slot="warden" monster="star-knight"/>
    <pick slot="boss" monster="void-eye"/>
    <pick slot="defence-gem" item="star-sapphire"/>
    <pick slot="gem" item="ruby" weight="4"/>
    <pick slot="gem" item="star-sapphire" weight="4"/>
    <pick slot="gem" item="emerald" weight="3"/>
    <pick slot="gem" item="amethyst"/>
    <pick slot="gem" item="topaz"/>
    <pick slot="treasure" item="mogu-pouch" weight="4"/>
    <pick slot="treasure" item="heartwood" weight="2"/>
    <pick slot="treasure" item="star-blade"/>
    <!-- No relic here gives a percentage, which would never stop paying. -->
    <pick slot="relic" item="wolf-fang"/>
    <pick slot="relic" item="snail-shell"/>
    <pick slot="relic" item="prism"/>
    <pick slot="relic" item="silver-bell"/>
    <pick slot="relic" item="owl-feather"/>
  </tower>
</data>
