<?xml version="1.0" encoding="UTF-8"?>
<!-- The Lantern Tower: ten fixed floors and a story. The floors are in lantern-lower.xml and lantern-upper.xml. -->
<data>
  <tower id="lantern" name="Lantern Tower" theme="library" segment="10" floor-points="100" floor-mogu="2" win-mogu="40"
         about="Ten floors, a dark lamp and a cat.">
    <par hp="1000" patk="10" pdef="10"/>
    <cap hp="1200" patk="12" pdef="12"/>
    <score stat="hp" each="1"/>
    <score item="yellow-key" each="20"/>
    <score item="blue-key" each="50"/>
    <floor template="lantern-porch"/>
    <floor template="lantern-cloakroom"/>
    <floor template="lantern-stacks"/>
    <floor template="lantern-watch"/>
    <floor template="lantern-tea-room"/>
    <floor template="lantern-gallery"/>
    <floor template="lantern-cistern"/>
    <floor template="lantern-hours"/>
    <floor template="lantern-study"/>
    <floor template="lantern-top"/>
  </tower>

  <!-- The legend that its floors share. -->
  <floor-template id="lantern-floor" abstract="true">
    <legend char="a" monster="lantern-dust"/>
    <legend char="b" monster="lantern-bat"/>
    <legend char="c" monster="lantern-blot"/>
    <legend char="e" monster="lantern-reader"/>
    <legend char="m" monster="lantern-moth"/>
    <legend char="r" item="lantern-ruby"/>
    <legend char="s" item="lantern-sapphire"/>
    <legend char="p" item="lantern-potion"/>
    <legend char="P" item="lantern-big-potion"/>
    <legend char="o" item="lantern-gold"/>
    <legend char="k" item="yellow-key"/>
    <legend char="Y" tile="yellow-door"/>
    <legend char="G" tile="gate"/>
    <legend char="=" tile="bookshelf"/>
    <legend char="~" tile="water"/>
    <legend char="*" tile="brazier-lit"/>
    <legend char="i" npc="lantern-sign"/>
    <legend char="C" npc="lantern-cat"/>
    <legend char="W" npc="lantern-wick"/>
    <legend char="K" npc="lantern-keeper"/>
    <legend char="w"/>  <!-- where Wick will stand -->
    <legend char="x"/>  <!-- a cell that one of the floor's triggers names -->
  </floor-template>

  <!-- People. Wick follows the hero up, and his tea is why no early mistake is final. -->
  <npc id="lantern-wick" name="Wick" sprite="apprentice">
    <say>If you ever fall below 300 HP, come and find me. I can't fight, but I can make tea.</say>
    <trigger on="talk" once="false">
      <if stat="hp" below="300"/>
      <do stat="hp" add="300" say="You look dreadful. Drink this. There's always more in the pot."/>
    </trigger>
  </npc>
  <npc id="lantern-keeper" name="Keeper Tallow" sprite="keeper" say="Go on up, youngster. My knees and I will follow."/>
  <npc id="lantern-cat" name="Soot" sprite="ghost-cat" say="Mrrp."/>
  <npc id="lantern-trader" name="Tinker" sprite="tinker" say="That was my only blue one. Mind how you turn it."/>
  <npc id="lantern-sign" name="Notice" sprite="notice"/>
  <npc id="lantern-lever" name="Shutter lever" sprite="lever" say="The shutters are closed, and the lever is slack."/>
  <npc id="lantern-lever-pulled" extends="lantern-lever" sprite="lever-pulled"/>
  <npc id="lantern-bowl" name="Fire bowl" sprite="altar" say="The rest of the oil is for the lamp."/>
  <npc id="lantern-lamp" name="The great lamp" sprite="lamp" say="No flame would last a moment under those wings."/>
  <npc id="lantern-light" name="The great lamp" sprite="lamp-lit"/>
  <tile id="lantern-lamp-lit" name="The great lamp" solid="true" sprite="lamp-lit" light="fff2a6"/>

  <shop id="lantern-counter" name="Mrs Crumb" sprite="tea-lady" shared-price="true"
        offers="lantern-ginger lantern-crust lantern-soup"
        greeting="Whatever you order, everything costs five more afterwards. It's the stairs, you see."/>
  <offer id="lantern-dish" abstract="true" price="15" rise="5"/>
  <offer id="lantern-ginger" extends="lantern-dish" name="Ginger snap" sprite="food-ginger-snap"><effect stat="patk" add="2"/></offer>
  <offer id="lantern-crust" extends="lantern-dish" name="Rock cake" sprite="food-rock-cake"><effect stat="pdef" add="2"/></offer>
  <offer id="lantern-soup" extends="lantern-dish" name="Hot soup" sprite="food-soup"><effect stat="hp" add="150"/></offer>

  <!-- The puzzles rest on these numbers, so they are fixed here and do not follow the other towers' loot. -->
  <item id="lantern-ruby" extends="ruby"><effect stat="patk" add="2"/></item>
  <item id="lantern-sapphire" extends="sapphire"><effect stat="pdef" add="1"/></item>
  <item id="lantern-sword" extends="sword"><effect stat="patk" add="4"/></item>
  <item id="lantern-shield" extends="shield"><effect stat="pdef" add="3"/></item>
  <item id="lantern-potion" extends="potion"><effect stat="hp" add="50"/></item>
  <item id="lantern-big-potion" extends="big-potion"><effect stat="hp" add="150"/></item>
  <item id="lantern-gold" extends="gold-pile"><effect stat="gold" add="5"/></item>
  <item id="lantern-page" name="Logbook page" sprite="letter" about="The keeper's first night, in his own hand."/>
  <item id="lantern-oil" name="Lamp oil" sprite="oil-can" about="Enough for the great lamp, and a splash over."/>
  <item id="lantern-lens" name="Lens" sprite="lens" about="It turns a small flame into a long road."/>

  <!-- None gives exp: levels and skills are left for the next tower to teach. -->
  <monster id="lantern-mote" name="Dust mote" sprite="dust-mote" hp="20" patk="15"/>
  <monster id="lantern-dust" name="Dust slime" sprite="dust-slime" hp="48" patk="20" gold="2"/>
  <monster id="lantern-bat" name="Paper bat" sprite="paper-bat" hp="56" patk="30" pdef="2" gold="3"/>
  <monster id="lantern-blot" name="Inkblot" sprite="inkblot" hp="130" patk="34" pdef="2" gold="4"/>
  <monster id="lantern-watchman" name="Clockwork watchman" sprite="clockwork-watchman" hp="80" patk="34" pdef="8" gold="6"/>
  <monster id="lantern-drummer" name="Drummer" sprite="tin-drummer" hp="60" patk="26" pdef="4" gold="4">
    <trait kind="aura" percent="30"/>
  </monster>
  <monster id="lantern-bookworm" name="Bookworm" sprite="bookworm" hp="60" patk="42" pdef="16" gold="8"/>
  <monster id="lantern-reader" name="Overdue reader" sprite="overdue-reader" hp="150" patk="52" pdef="10" gold="10"/>
  <monster id="lantern-chill" name="Chill" sprite="chill" hp="90" patk="44" pdef="10" gold="4">
    <trait kind="zone" amount="20"/>
  </monster>
  <monster id="lantern-moth" name="Wool moth" sprite="wool-moth" hp="110" patk="46" pdef="12" gold="5"/>
  <monster id="lantern-twin" name="Twin moth" sprite="twin-moth" hp="200" patk="54" pdef="12" gold="5">
    <trait kind="pincer" percent="20"/>
  </monster>
  <monster id="lantern-boss" abstract="true" sprite="great-moth" boss="true" hp="380" patk="48" pdef="20"/>
  <monster id="lantern-great-moth" extends="lantern-boss" name="Great Moth">
    <trait kind="multi-strike" times="2"/>
  </monster>
  <monster id="lantern-drowsy-moth" extends="lantern-boss" name="Drowsy Great Moth" sprite="great-moth-drowsy"/>
  <monster id="lantern-dazzled-moth" extends="lantern-great-moth" name="Dazzled Great Moth" sprite="great-moth-dazzled" pdef="0"/>
</data>
