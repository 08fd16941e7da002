<?xml version="1.0" encoding="UTF-8"?>
<!-- Equipment. A piece does nothing until it is worn, and each tower caps what it counts for. -->
<data>
  <gear-slot id="weapon" name="Weapon" sprite="gear-twig"/>
  <gear-slot id="armour" name="Armour" sprite="gear-leaf-tunic"/>
  <gear-slot id="boots" name="Boots" sprite="gear-straw-sandals"/>
  <gear-slot id="charm" name="Charm" sprite="gear-acorn-charm"/>

  <shop id="smith" name="Smith Bolete" sprite="smith" buys="true"
        greeting="Beat a tower and I will forge you something better."
        offers="straw-sandals twig-sword leaf-tunic acorn-charm thorn-blade dew-pendant
                cricket-boots bark-mail ember-axe beetle-plate frost-spear"/>
  <offer id="straw-sandals" currency="mogu" price="35"><give item="straw-sandals"/></offer>
  <offer id="twig-sword" currency="mogu" price="40"><give item="twig-sword"/></offer>
  <offer id="leaf-tunic" currency="mogu" price="40"><give item="leaf-tunic"/></offer>
  <offer id="acorn-charm" currency="mogu" price="60"><give item="acorn-charm"/></offer>
  <offer id="thorn-blade" currency="mogu" price="130"><give item="thorn-blade"/></offer>
  <offer id="dew-pendant" currency="mogu" price="150"><give item="dew-pendant"/><need count="wins" tower="moss"/></offer>
  <offer id="cricket-boots" currency="mogu" price="220"><give item="cricket-boots"/><need count="wins" tower="moss"/></offer>
  <offer id="bark-mail" currency="mogu" price="230"><give item="bark-mail"/><need count="wins" tower="moss"/></offer>
  <offer id="ember-axe" currency="mogu" price="320"><give item="ember-axe"/><need count="wins" tower="moss"/></offer>
  <offer id="beetle-plate" currency="mogu" price="560"><give item="beetle-plate"/><need count="wins" tower="ember"/></offer>
  <offer id="frost-spear" currency="mogu" price="640"><give item="frost-spear"/><need count="wins" tower="ember"/></offer>

  <item id="twig-sword" name="Twig sword" sprite="gear-twig" keep="gear" wear="weapon" worth="20">
    <effect stat="patk" add="2"/>
  </item>
  <item id="thorn-blade" name="Thorn blade" sprite="gear-thorn-blade" keep="gear" wear="weapon" worth="65">
    <effect stat="patk" add="5"/>
  </item>
  <item id="ember-axe" name="Ember axe" sprite="gear-ember-axe" keep="gear" wear="weapon" worth="160">
    <effect stat="patk" add="10"/>
  </item>
  <item id="frost-spear" name="Frost spear" sprite="gear-frost-spear" keep="gear" wear="weapon" worth="320">
    <effect stat="patk" add="16"/>
  </item>
  <item id="leaf-tunic" name="Leaf tunic" sprite="gear-leaf-tunic" keep="gear" wear="armour" worth="20">
    <effect stat="pdef" add="2"/>
  </item>
  <item id="bark-mail" name="Bark mail" sprite="gear-bark-mail" keep="gear" wear="armour" worth="115">
    <effect stat="pdef" add="7"/>
  </item>
  <item id="beetle-plate" name="Beetle plate" sprite="gear-beetle-plate" keep="gear" wear="armour" worth="280">
    <effect stat="pdef" add="13"/>
    <effect stat="max-hp" add="50"/>
  </item>
  <item id="straw-sandals" name="Straw sandals" sprite="gear-straw-sandals" keep="gear" wear="boots" worth="17">
    <effect stat="max-hp" add="100"/>
  </item>
  <item id="cricket-boots" name="Cricket boots" sprite="gear-cricket-boots" keep="gear" wear="boots" worth="110">
    <effect stat="max-hp" add="200"/>
    <effect stat="spd" add="4"/>
  </item>
  <item id="acorn-charm" name="Acorn charm" sprite="gear-acorn-charm" keep="gear" wear="charm" worth="30">
    <effect stat="shield" add="2"/>
  </item>
  <item id="dew-pendant" name="Dew pendant" sprite="gear-dew-pendant" keep="gear" wear="charm" worth="75">
    <effect stat="max-mp" add="20"/>
    <effect stat="mdef" add="3"/>
  </item>

  <!-- Found only behind purple doors: see the slot `treasure`. -->
  <item id="spore-wand" name="Spore wand" sprite="gear-spore-wand" keep="gear" wear="weapon" worth="40">
    <effect stat="patk" add="6"/>
    <effect stat="matk" add="2"/>
  </item>
  <item id="amber-ring" name="Amber ring" sprite="gear-amber-ring" keep="gear" wear="charm" worth="30">
    <effect stat="patk" add="1"/>
    <effect stat="pdef" add="1"/>
    <effect stat="shield" add="2"/>
  </item>
  <item id="moth-cloak" name="Moth cloak" sprite="gear-moth-cloak" keep="gear" wear="armour" worth="80">
    <effect stat="pdef" add="10"/>
    <effect stat="mdef" add="4"/>
  </item>
  <item id="moon-amulet" name="Moon amulet" sprite="gear-moon-amulet" keep="gear" wear="charm" worth="90">
    <effect stat="patk" add="2"/>
    <effect stat="pdef" add="2"/>
    <effect stat="shield" add="4"/>
    <effect stat="max-mp" add="10"/>
  </item>
  <item id="star-blade" name="Star blade" sprite="gear-star-blade" keep="gear" wear="weapon" worth="200">
    <effect stat="patk" add="19"/>
    <effect stat="matk" add="3"/>
  </item>
</data>
