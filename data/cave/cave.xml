<?xml version="1.0" encoding="UTF-8"?>
<!-- The Fungus Cave. docs/cave.md explains the fields. -->
<data>
  <tower id="cave" name="Fungus Cave" theme="cave" floors="12" segment="3" cloud="cave-camp"
         floor-points="200" floor-mogu="3" win-mogu="120"
         about="Twelve dark levels where monsters move and nothing is undone. Climb the rope in time, and you keep all you found.">
    <cap hp="2000" mp="60" patk="22" matk="6" pdef="18" mdef="8" spd="14" shield="15"/>
    <monster-curve linear="34" square="3" per="4"/>
    <healing-curve linear="8"/>
    <gold-curve linear="10"/>
    <score stat="hp" each="1"/>
    <score stat="level" each="100"/>
    <score stat="gold" each="2"/>

    <cave width="80" height="50" neighbours="4" sight="7" base-speed="10" ambush="200" chambers="15" chamber-size="7" loops="5">
      <patch tile="cave-water" count="3" size="16"/>
      <patch tile="cave-water" count="5" size="24" floors="4-6"/>
      <patch tile="stalagmite" count="22"/>
      <patch tile="stalagmite" count="20" floors="7-9"/>
      <patch tile="cave-moss" count="8" size="14" floors="1-3"/>
      <patch tile="glow-fungus" count="12" size="3" floors="1-6"/>
      <patch tile="glow-fungus-amber" count="12" size="3" floors="7-9"/>
      <patch tile="glow-fungus-violet" count="16" size="4" floors="10-"/>

      <spawn slot="cave-monster" count="11"/>
      <spawn slot="cave-monster" count="2" floors="4-5"/>
      <spawn slot="cave-monster" count="2" floors="7-"/>
      <spawn slot="cave-monster" count="2" floors="10-11"/>
      <spawn slot="cave-thief" floors="2-"/>
      <spawn slot="cave-boss" place="stairs" floors="6"/>
      <spawn slot="cave-boss" place="stairs" floors="12"/>

      <!-- The best things lie off the way down, each with something from deeper asleep beside it. -->
      <spawn slot="cave-hoard" place="nook" guard="cave-guard" floors="2-"/>
      <spawn slot="cave-hoard" place="nook" guard="cave-guard" floors="7-"/>
      <spawn slot="cave-gem" place="nook" count="2"/>
      <spawn slot="potion" count="3"/>
      <spawn slot="cave-find" count="5"/>
    </cave>

    <pick slot="cave-monster" monster="grub" floors="1-2" weight="4"/>
    <pick slot="cave-monster" monster="cave-rat" floors="1-3" weight="3"/>
    <pick slot="cave-monster" monster="puffball" floors="1-5" weight="2"/>
    <pick slot="cave-monster" monster="cave-cricket" floors="2-5" weight="3"/>
    <pick slot="cave-monster" monster="blind-newt" floors="3-8" weight="3"/>
    <pick slot="cave-monster" monster="cave-spider" floors="4-8" weight="2"/>
    <pick slot="cave-monster" monster="inkcap" floors="5-10" weight="2"/>
    <pick slot="cave-monster" monster="spore-bat" floors="7-11" weight="2"/>
    <pick slot="cave-monster" monster="centipede" floors="8-12" weight="3"/>
    <pick slot="cave-monster" monster="stinkhorn" floors="9-12" weight="2"/>
    <pick slot="cave-monster" monster="rock-lurker" floors="9-12" weight="2"/>
    <pick slot="cave-monster" monster="mould-brute" floors="11-12" weight="2"/>
    <pick slot="cave-guard" monster="blind-newt" floors="1-3"/>
    <pick slot="cave-guard" monster="rock-lurker" floors="4-9"/>
    <pick slot="cave-guard" monster="mould-brute" floors="10-"/>
    <pick slot="cave-boss" monster="mole-king" floors="6"/>
    <pick slot="cave-boss" monster="mycelium-heart" floors="12"/>
  </tower>

  <slot id="cave-monster"/>
  <slot id="cave-guard"/>
  <slot id="cave-boss"/>
  <slot id="cave-thief"><pick monster="mole"/><pick/></slot>
  <slot id="cave-gem">
    <pick item="ruby" weight="4"/>
    <pick item="sapphire" weight="4"/>
    <pick item="emerald"/>
    <pick item="topaz" floors="4-"/>
  </slot>
  <slot id="cave-find">
    <pick item="gold-pile" weight="6"/>
    <pick item="mogu-caps" weight="5"/>
    <pick item="glow-salve" weight="3"/>
    <pick item="mana-potion" weight="2"/>
    <pick item="pickaxe"/>
    <pick item="truffle" floors="3-"/>
    <pick item="antidote" floors="4-" weight="2"/>
  </slot>
  <slot id="cave-hoard">
    <pick item="sword-chest" weight="2"/>
    <pick item="shield-chest" weight="2"/>
    <pick item="swift-root" weight="2"/>
    <pick item="mogu-pouch" floors="4-" weight="3"/>
    <pick item="purple-key" floors="5-"/>
    <pick item="heartwood" floors="7-" weight="2"/>
  </slot>

  <item id="mogu-caps" name="Mogu caps" sprite="mogu-caps"><effect stat="mogu" add="3"/></item>
  <item id="glow-salve" name="Glow salve" sprite="glow-salve" keep="bag" about="Keep it for a bad moment. Using it takes a turn.">
    <effect stat="hp" add="120"/>
  </item>
  <item id="swift-root" name="Swift root" sprite="swift-root"><effect stat="spd" add="2"/></item>

  <!-- After every third level: the haul is banked, and gold is worth something. -->
  <floor-template id="cave-camp" name="Miners' camp" theme="cave">
    <rows>
      #############
      #############
      ####..@..####
      ###.......###
      ##,.......,##
      ##.$..*..+.##
      ##.........##
      ##..a.a.a..##
      ###.......###
      ####,.>.,####
      #####...#####
      #############
      #############
    </rows>
    <legend char="a" slot="cave-relic" one-of="true"/>
    <legend char="$" shop="cave-trader"/>
    <legend char="+" item="spring-water"/>
    <legend char="*" tile="campfire"/>
    <legend char="," tile="glow-fungus-amber"/>
  </floor-template>
  <slot id="cave-relic">
    <pick item="wolf-fang"/>
    <pick item="snail-shell"/>
    <pick item="lucky-coin"/>
    <pick item="deep-flask"/>
    <pick item="tame-leech"/>
    <pick item="owl-feather"/>
    <pick item="prism"/>
    <pick item="silver-bell"/>
  </slot>

  <shop id="cave-trader" name="Old miner" sprite="mole-miner" offers="cave-salve cave-attack cave-defence antidote"
        greeting="It only gets worse below. Better, too, if you live."/>
  <offer id="cave-salve" name="Glow salve" sprite="glow-salve" price="25" rise="5"><give item="glow-salve"/></offer>
  <offer id="cave-attack" name="Whetstone" sprite="whetstone" price="45" rise="25"><effect stat="patk" add="2"/></offer>
  <offer id="cave-defence" name="Rivets" sprite="rivets" price="45" rise="25"><effect stat="pdef" add="2"/></offer>

  <!-- In a cave the theme's `up` is the way on, and its `down` the way home. -->
  <theme id="cave" music="music-cave" wall="cave-wall" floor="cave-floor" up="cave-down" down="cave-out" lantern="ff9a4a" backdrop="08060d"/>
  <tile id="cave-wall" name="Wall" solid="true" sprite="cave-wall-top" face="cave-wall-face">
    <variant sprite="cave-wall-veined" percent="14"/>
    <decor sprite="cave-shelf-fungus" percent="10" light="2fb5a8"/>
    <decor sprite="cave-crystal" percent="5" light="b06cff"/>
  </tile>
  <tile id="cave-floor" sprite="cave-earth">
    <variant sprite="cave-earth-pebbles" percent="14"/>
    <variant sprite="cave-earth-threads" percent="4"/>
    <variant sprite="cave-earth-bones" percent="1"/>
  </tile>
  <sprite id="cave-earth" extends="cave-floor"><swap from="HIJ1" to="CDEA"/></sprite>
  <sprite id="cave-earth-pebbles" extends="cave-floor-pebbles"><swap from="HIJ1" to="CDEA"/></sprite>
  <sprite id="cave-earth-threads" extends="cave-floor-threads"><swap from="HIJ1" to="CDEA"/></sprite>
  <sprite id="cave-earth-bones" extends="cave-floor-bones"><swap from="HIJ1" to="CDEA"/></sprite>
  <tile id="cave-moss" sprite="cave-moss">
    <variant sprite="cave-moss-thin" percent="40"/>
    <variant sprite="cave-moss-thick" percent="20"/>
  </tile>
  <tile id="campfire" name="Campfire" solid="true" sprite="campfire" light="ff9a3c"/>
  <tile id="cave-water" name="Deep pool" solid="true" sprite="cave-water" face="cave-water-edge"/>
  <tile id="stalagmite" name="Stalagmite" solid="true" sprite="stalagmite"/>
  <tile id="glow-fungus" sprite="glow-fungus" light="17606b"/>
  <tile id="glow-fungus-amber" sprite="glow-fungus-amber" light="6b4420"/>
  <tile id="glow-fungus-violet" sprite="glow-fungus-violet" light="4b2380"/>
</data>
