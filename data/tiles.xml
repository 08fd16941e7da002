<?xml version="1.0" encoding="UTF-8"?>
<!-- What a map cell can be. A tile is walkable unless it is solid. -->
<data>
  <!-- Moss: old brick, overgrown -->
  <tile id="moss-wall" name="Wall" solid="true" sprite="moss-wall-top" face="moss-wall-face">
    <variant sprite="moss-wall-mossy" percent="10"/>
    <variant sprite="moss-wall-tufts" percent="22"/>
    <decor sprite="glowcap" percent="14" light="4fa3f7"/>
    <decor sprite="moss-ivy" percent="14"/>
    <decor sprite="moss-ivy-long" percent="22"/>
  </tile>
  <tile id="moss-floor" sprite="moss-floor">
    <variant sprite="moss-floor-cracked" percent="10"/>
    <variant sprite="moss-floor-mossy" percent="14"/>
  </tile>

  <!-- Ember: basalt blocks and lava -->
  <tile id="ember-wall" name="Wall" solid="true" sprite="ember-wall-top" face="ember-wall-face">
    <variant sprite="ember-wall-seam" percent="30"/>
    <decor sprite="ember-vent" percent="12" light="ff7a2b"/>
    <decor sprite="ember-trickle" percent="10" light="c9491c"/>
  </tile>
  <tile id="ember-floor" sprite="ember-floor">
    <variant sprite="ember-floor-cracked" percent="14"/>
    <variant sprite="ember-floor-lava" percent="8"/>
  </tile>

  <!-- Rime: ice blocks and icicles -->
  <tile id="rime-wall" name="Wall" solid="true" sprite="rime-wall-top" face="rime-wall-face">
    <variant sprite="rime-wall-snowy" percent="26"/>
    <decor sprite="rime-icicles" percent="14" light="6fd8ff"/>
  </tile>
  <tile id="rime-floor" sprite="rime-floor">
    <variant sprite="rime-floor-glint" percent="14"/>
    <variant sprite="rime-floor-frost" percent="10"/>
  </tile>

  <!-- Endless: carved slabs adrift among stars -->
  <tile id="endless-wall" name="Wall" solid="true" sprite="endless-wall-top" face="endless-wall-face">
    <variant sprite="endless-wall-rune" percent="14"/>
    <variant sprite="endless-wall-stars" percent="22"/>
    <variant sprite="endless-wall-moon" percent="10"/>
    <decor sprite="endless-star" percent="16" light="b06cff"/>
  </tile>
  <tile id="endless-floor" sprite="endless-floor">
    <variant sprite="endless-floor-star" percent="20"/>
    <variant sprite="endless-floor-dust" percent="14"/>
  </tile>

  <!-- Cloud: open sky for walls, cloud for floor -->
  <tile id="cloud-wall" name="Wall" solid="true">
    <variant sprite="cloud-wall-wisp" percent="14"/>
    <variant sprite="cloud-wall-birds" percent="4"/>
    <decor sprite="cloud-sunbeam" percent="8"/>
  </tile>
  <tile id="cloud-floor" sprite="cloud-floor">
    <variant sprite="cloud-floor-puff" percent="22"/>
    <variant sprite="cloud-floor-curl" percent="5"/>
  </tile>

  <!-- Library: timber, panelling and candles -->
  <tile id="library-wall" name="Wall" solid="true" sprite="library-wall-top" face="library-wall-face">
    <decor sprite="library-candle" percent="16" light="ffb85a"/>
    <decor sprite="library-porthole" percent="10"/>
  </tile>
  <tile id="library-floor" sprite="library-floor">
    <variant sprite="library-floor-knot" percent="14"/>
    <variant sprite="library-floor-page" percent="2"/>
  </tile>

  <!-- Doors: each has the emblem of its key -->
  <tile id="yellow-door" name="Yellow door" key="yellow-key" sprite="yellow-door"/>
  <tile id="blue-door" name="Blue door" key="blue-key" sprite="blue-door"/>
  <tile id="red-door" name="Red door" key="red-key" sprite="red-door"/>
  <tile id="purple-door" name="Purple door" key="purple-key" sprite="purple-door"/>

  <!-- Fixtures -->
  <tile id="gate" name="Gate" solid="true" sprite="gate"/>
  <tile id="portal" name="Portal" sprite="portal" light="b06cff"/>
  <tile id="ladder-up" name="Ladder" sprite="ladder-up"/>
  <tile id="ladder-down" name="Ladder" sprite="ladder-down"/>
  <tile id="arrow-up" name="One way" one-way="up" sprite="arrow-up"/>
  <tile id="arrow-down" name="One way" one-way="down" sprite="arrow-down"/>
  <tile id="arrow-left" name="One way" one-way="left" sprite="arrow-left"/>
  <tile id="arrow-right" name="One way" one-way="right" sprite="arrow-right"/>
  <tile id="plate" name="Pressure plate" sprite="plate"/>
  <tile id="bookshelf" solid="true" sprite="bookshelf"/>
  <tile id="water" solid="true" sprite="water"/>
  <tile id="plank" sprite="plank"/>
  <tile id="brazier" solid="true" sprite="brazier"/>
  <tile id="brazier-lit" solid="true" sprite="brazier-lit" light="ff9a3c"/>
</data>
