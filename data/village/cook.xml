<?xml version="1.0" encoding="UTF-8"?>
<!-- Food. Eaten in the village it gives `stamina` and `cheer`; eaten in a run, its `effect`. -->
<data>
  <shop id="cook" name="Cook Shiitake" sprite="cook" offers="bun tea skewer soup dumplings pie"
        greeting="Nobody climbs well on an empty stomach."/>
  <offer id="bun" currency="mogu" price="12"><give item="bun"/></offer>
  <offer id="tea" currency="mogu" price="8"><give item="tea"/></offer>
  <offer id="skewer" currency="mogu" price="21"><give item="skewer"/></offer>
  <offer id="soup" currency="mogu" price="44"><give item="soup"/></offer>
  <offer id="dumplings" currency="mogu" price="30"><give item="dumplings"/></offer>
  <offer id="pie" currency="mogu" price="80"><give item="pie"/></offer>

  <item id="bun" name="Steamed bun" sprite="food-bun" keep="food" stamina="5">
    <effect stat="hp" add="40"/>
  </item>
  <item id="tea" name="Moss tea" sprite="food-tea" keep="food" cheer="8">
    <effect stat="mp" add="10"/>
  </item>
  <item id="skewer" name="Cap skewer" sprite="food-skewer" keep="food" stamina="10"/>
  <item id="soup" name="Spore soup" sprite="food-soup" keep="food" stamina="20" cheer="10"/>
  <item id="dumplings" name="Dumplings" sprite="food-dumplings" keep="food" stamina="5" cheer="5">
    <effect stat="hp" add="120"/>
  </item>
  <item id="pie" name="Berry pie" sprite="food-pie" keep="food" stamina="40" cheer="20"/>

  <!-- Picked in the tall grass. None gives back the stamina that picking it costs. -->
  <item id="berries" name="Berries" sprite="forage-berries" keep="food" stamina="1" cheer="3"/>
  <item id="herb" name="Bitter herb" sprite="forage-herb" keep="food" cheer="1">
    <effect stat="poison" set="0"/>
  </item>
  <item id="truffle" name="Truffle" sprite="forage-truffle" keep="food" cheer="15">
    <effect stat="hp" add="80"/>
  </item>
</data>
