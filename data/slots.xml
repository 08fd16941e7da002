<?xml version="1.0" encoding="UTF-8"?>
<!-- The places that templates leave for the generator. A tower's own picks for a slot replace these. -->
<slots>
  <slot id="monster"><pick monster="slime"/></slot>
  <slot id="weak" like="monster" ahead="-2"/>
  <slot id="strong" like="monster" ahead="2"/>
  <slot id="warden" like="monster" ahead="4"/>
  <slot id="boss" like="monster" ahead="4"/>

  <slot id="attack-gem"><pick item="ruby"/></slot>
  <slot id="defence-gem"><pick item="sapphire"/></slot>
  <slot id="gem">
    <pick item="ruby" weight="4"/>
    <pick item="sapphire" weight="4"/>
    <pick item="emerald" weight="2"/>
    <pick item="amethyst" floors="4-"/>
    <pick item="topaz" floors="4-"/>
  </slot>
  <slot id="key">
    <pick item="yellow-key" floors="1-2"/>
    <pick item="yellow-key" floors="3-" weight="3"/>
    <pick item="gold-pile" floors="3-"/>
  </slot>
  <slot id="potion"><pick item="potion"/></slot>
  <slot id="big-potion"><pick item="big-potion"/></slot>
  <slot id="chest">
    <pick item="key-chest" weight="2"/>
    <pick item="supply-chest" weight="3"/>
    <pick item="sword-chest"/>
    <pick item="shield-chest"/>
    <pick monster="mimic" floors="11-"/>
  </slot>
  <slot id="extra">
    <pick item="gold-pile" weight="3"/>
    <pick item="mana-potion" weight="3"/>
    <pick item="pickaxe" weight="2"/>
    <pick item="antidote" weight="3" floors="8-"/>
    <pick item="purple-key"/>
  </slot>
  <slot id="treasure">
    <pick item="mogu-pouch" weight="2"/>
    <pick item="heartwood"/>
    <pick item="amber-ring"/>
    <pick item="spore-wand"/>
  </slot>
  <slot id="visitor">
    <pick shop="pedlar" weight="2"/>
    <pick npc="hermit"/>
    <pick npc="healer" floors="8-"/>
  </slot>

  <slot id="cloud-shop"><pick shop="cloud-merchant"/></slot>
  <slot id="relic">
    <pick item="wolf-fang"/>
    <pick item="snail-shell"/>
    <pick item="lucky-coin"/>
    <pick item="deep-flask"/>
    <pick item="tame-leech"/>
    <pick item="owl-feather"/>
    <pick item="prism"/>
    <pick item="old-tome"/>
    <pick item="silver-bell"/>
  </slot>
</slots>
