<?xml version="1.0" encoding="UTF-8"?>
<data>
  <!-- What the generated towers share. Gems and potions grow with each segment. -->
  <tower id="generated" abstract="true" cloud="cloud-shop" floor-points="100">
    <draw tag="common"/>
    <draw tag="boss" every="10"/>
    <gem-curve linear="100" step="10"/>
    <healing-curve linear="50" square="10" step="10"/>
    <supply item="potion" most="12"/>
    <supply item="yellow-key" most="3"/>
    <supply item="ruby" most="3"/>
    <supply item="sapphire" most="3"/>
    <score stat="hp" each="1"/>
    <score stat="patk" each="15"/>
    <score stat="pdef" each="25"/>
    <score stat="matk" each="15"/>
    <score stat="mdef" each="5"/>
    <score stat="shield" each="5"/>
    <score item="yellow-key" each="20"/>
    <score item="blue-key" each="50"/>
    <score item="red-key" each="100"/>
  </tower>
</data>
