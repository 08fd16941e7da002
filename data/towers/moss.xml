<?xml version="1.0" encoding="UTF-8"?>
<data>
  <tower id="moss" extends="generated" name="Moss Tower" theme="moss" floors="30" floor-mogu="2" win-mogu="60" append="draw"
         about="Thirty damp floors, new each time, and always a way to the top.">
    <cap hp="1200" mp="40" patk="12" pdef="12" matk="1" mdef="1" shield="2"/>
    <draw tag="starter" floors="1"/>
    <pick slot="monster" monster="slime" floors="1-3" weight="3"/>
    <pick slot="monster" monster="red-slime" floors="2-5" weight="3"/>
    <pick slot="monster" monster="bat" floors="3-6" weight="3"/>
    <pick slot="monster" monster="sporeling" floors="5-8" weight="3"/>
    <pick slot="monster" monster="skeleton" floors="7-10" weight="3"/>
    <pick slot="monster" monster="mage" floors="9-11" weight="3"/>
    <pick slot="monster" monster="beetle" floors="10-13" weight="3"/>
    <pick slot="monster" monster="black-slime" floors="12-15" weight="3"/>
    <pick slot="monster" monster="toad" floors="14-17"/>
    <pick slot="monster" monster="vampire-bat" floors="15-18" weight="3"/>
    <pick slot="monster" monster="skeleton-captain" floors="17-20" weight="3"/>
    <pick slot="monster" monster="snail" floors="19-22" weight="3"/>
    <pick slot="monster" monster="thorn-vine" floors="21-23"/>
    <pick slot="monster" monster="guard" floors="22-25" weight="3"/>
    <pick slot="monster" monster="wisp" floors="24-27"/>
    <pick slot="monster" monster="shaman" floors="26-29"/>
    <pick slot="monster" monster="moth" floors="27-30" weight="3"/>
    <pick slot="monster" monster="treant" floors="29-30" weight="3"/>
    <pick slot="boss" monster="slime-king" floors="10"/>
    <pick slot="boss" monster="bone-warden" floors="20"/>
    <pick slot="boss" monster="moss-mother" floors="30"/>
  </tower>
</data>
