<?xml version="1.0" encoding="UTF-8"?>
<!-- In a slot, an item's numbers grow with the tower's curves. -->
<items>
  <item id="yellow-key" name="Yellow key" sprite="yellow-key" about="Opens one yellow door."/>
  <item id="blue-key" name="Blue key" sprite="blue-key" about="Opens one blue door."/>
  <item id="red-key" name="Red key" sprite="red-key" about="Opens one red door."/>
  <item id="purple-key" name="Purple key" sprite="purple-key" keep="permanent"
        about="Opens one purple door, in this run or a later one."/>

  <item id="ruby" name="Ruby" sprite="ruby"><effect stat="patk" add="2"/></item>
  <item id="sapphire" name="Sapphire" sprite="sapphire"><effect stat="pdef" add="1"/></item>
  <item id="star-sapphire" extends="sapphire" name="Star sapphire" sprite="star-sapphire"><effect stat="pdef" add="2"/></item>
  <item id="emerald" name="Emerald" sprite="emerald"><effect stat="shield" add="3"/></item>
  <item id="amethyst" name="Amethyst" sprite="amethyst"><effect stat="matk" add="2"/></item>
  <item id="topaz" name="Topaz" sprite="topaz"><effect stat="mdef" add="4"/></item>
  <item id="sword" name="Sword" sprite="sword" keep="borrowed" wear="weapon"><effect stat="patk" add="4"/></item>
  <item id="shield" name="Buckler" sprite="shield" keep="borrowed" wear="armour"><effect stat="pdef" add="3"/></item>

  <item id="potion" name="Potion" sprite="potion"><effect stat="hp" add="75"/></item>
  <item id="big-potion" name="Big potion" sprite="big-potion"><effect stat="hp" add="150"/></item>
  <item id="mana-potion" name="Dew" sprite="mana-potion" keep="bag" about="Drink it when your MP is low.">
    <effect stat="mp" add="15"/>
  </item>
  <item id="antidote" name="Antidote" sprite="antidote" keep="bag" about="Cures poison, weakness and curses.">
    <effect stat="poison" set="0"/>
    <effect stat="weaken" set="0"/>
    <effect stat="curse" set="0"/>
  </item>
  <item id="pickaxe" name="Pickaxe" sprite="pickaxe" power="dig" about="Breaks one wall, and then itself."/>
  <item id="gold-pile" name="Gold" sprite="gold-pile"><effect stat="gold" add="8"/></item>

  <!-- Nothing is hidden in a tower: a chest shows what it holds. -->
  <item id="key-chest" name="Locksmith's chest" sprite="chest"><give item="yellow-key" count="2"/></item>
  <item id="supply-chest" name="Supply chest" sprite="supply-chest"><give item="potion"/><give item="gold-pile"/></item>
  <item id="sword-chest" name="Armoury chest" sprite="rich-chest"><give item="sword"/></item>
  <item id="shield-chest" name="Guardroom chest" sprite="guard-chest"><give item="shield"/></item>

  <!-- Loot that goes home once the haul is banked -->
  <item id="mogu-pouch" name="Mogu pouch" sprite="mogu-pouch"><effect stat="mogu" add="25"/></item>
  <item id="heartwood" name="Heartwood" sprite="heartwood" keep="permanent" about="Makes you hardier for good.">
    <effect stat="max-hp" add="20"/>
  </item>

  <!-- Relics: one of three at each cloud shop -->
  <item id="relic" abstract="true" keep="relic"/>
  <item id="wolf-fang" extends="relic" name="Wolf fang" sprite="relic-fang"><effect stat="patk" add="6"/></item>
  <item id="snail-shell" extends="relic" name="Snail shell" sprite="relic-shell"><effect stat="shield" add="14"/></item>
  <item id="lucky-coin" extends="relic" name="Lucky coin" sprite="relic-coin"><effect stat="gold-bonus" add="50"/></item>
  <item id="deep-flask" extends="relic" name="Deep flask" sprite="relic-flask"><effect stat="potion-bonus" add="20"/></item>
  <item id="tame-leech" extends="relic" name="Tame leech" sprite="relic-leech"><effect stat="leech" add="12"/></item>
  <item id="owl-feather" extends="relic" name="Owl feather" sprite="relic-feather">
    <effect stat="spd" add="6"/>
    <effect stat="levitate" set="1"/>
  </item>
  <item id="prism" extends="relic" name="Prism" sprite="relic-prism">
    <effect stat="matk" add="5"/>
    <effect stat="mdef" add="5"/>
  </item>
  <item id="old-tome" extends="relic" name="Old tome" sprite="relic-tome">
    <effect stat="exp-bonus" add="50"/>
    <effect stat="max-mp" add="10"/>
  </item>
  <item id="silver-bell" extends="relic" name="Silver bell" sprite="relic-bell">
    <effect stat="immune" set="1"/>
    <effect stat="pdef" add="3"/>
  </item>
</items>
