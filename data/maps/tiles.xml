<?xml version="1.0" encoding="UTF-8"?>
<!-- The tiles of the village. -->
<data>
  <!-- Ground -->
  <tile id="grass" sprite="grass">
    <variant sprite="grass-tufts" percent="25"/>
    <variant sprite="grass-clover" percent="14"/>
    <decor sprite="daisies" percent="3"/>
    <decor sprite="buttercups" percent="4"/>
  </tile>
  <tile id="shade" sprite="shade" rim="shade-rim"/>
  <tile id="thatch" sprite="thatch" rim="thatch-rim"/>
  <tile id="ash" sprite="ash" rim="ash-rim"><variant sprite="ash-crack" percent="16" light="c9491c"/></tile>
  <tile id="snow" sprite="snow" rim="snow-rim"><variant sprite="snow-drift" percent="25"/></tile>
  <tile id="duskmoss" sprite="duskmoss" rim="duskmoss-rim"><variant sprite="duskmoss-sparks" percent="40"/></tile>
  <tile id="soil" sprite="soil" rim="soil-rim"/>
  <tile id="path" sprite="path" rim="path-rim">
    <variant sprite="path-stones" percent="25"/>
    <variant sprite="path-ruts" percent="25"/>
  </tile>
  <tile id="cobbles" sprite="cobbles" rim="cobbles-rim">
    <variant sprite="cobbles-worn" percent="40"/>
    <variant sprite="cobbles-mossy" percent="14"/>
  </tile>
  <tile id="cliff" solid="true" sprite="cliff" rim="cliff-rim">
    <variant sprite="cliff-split" percent="28"/>
    <variant sprite="cliff-ledges" percent="28"/>
    <variant sprite="cliff-mossy" percent="16"/>
    <variant sprite="cliff-crystals" percent="4" light="2fb5a8"/>
  </tile>
  <tile id="river" solid="true" sprite="river" rim="river-rim">
    <variant sprite="river-ripples" percent="45"/>
    <variant sprite="river-glint" percent="35"/>
  </tile>
  <tile id="waterfall" sprite="waterfall"/>
  <tile id="waterfall-foam" sprite="waterfall-foam"/>
  <tile id="bridge-far" bridge="true" sprite="bridge-far"/>
  <tile id="bridge-near" bridge="true" sprite="bridge-near"/>
  <tile id="tall-grass" name="Tall grass" grass="true" sprite="tall-grass" cover="tall-grass-cover">
    <variant sprite="tall-grass-thick" percent="40"/>
    <variant sprite="tall-grass-poppies" percent="7"/>
    <variant sprite="tall-grass-cornflowers" percent="6"/>
  </tile>

  <!-- Underfoot and overhead -->
  <tile id="flowers" sprite="flowers"/>
  <tile id="flowers-white" sprite="flowers-white"/>
  <tile id="flowers-blue" sprite="flowers-blue"/>
  <tile id="flowers-gold" sprite="flowers-gold"/>
  <tile id="pebbles" sprite="pebbles"/>
  <tile id="lily" sprite="lily"/>
  <tile id="lily-pad" sprite="lily-pad"/>
  <tile id="duck" sprite="duck"/>
  <tile id="boat" sprite="boat"/>
  <tile id="reeds" sprite="reeds"/>
  <tile id="butterfly" sprite="butterfly"/>
  <tile id="bunting" sprite="bunting"/>
  <tile id="bunting-cool" sprite="bunting-cool"/>
  <tile id="arch-top" sprite="arch-top"/>

  <!-- Gates -->
  <tile id="moss-tower-prop" sprite="moss-tower-prop" shadow="60"/>
  <tile id="lantern-tower-prop" sprite="lantern-tower-prop" shadow="48"/>
  <tile id="ember-tower-prop" sprite="ember-tower-prop" shadow="60"/>
  <tile id="rime-tower-prop" sprite="rime-tower-prop" shadow="60"/>
  <tile id="endless-tower-prop" sprite="endless-tower-prop" shadow="46"/>
  <tile id="cave-mouth" sprite="cave-mouth" light="2fb5a8"/>

  <!-- Buildings -->
  <tile id="great-mushroom" solid="true" sprite="great-mushroom" shadow="104" light="ffb85a"/>
  <tile id="smithy" solid="true" sprite="smithy" shadow="62" light="ff7a2b"/>
  <tile id="kitchen" solid="true" sprite="kitchen" shadow="62"/>
  <tile id="dojo" solid="true" sprite="dojo" shadow="62"/>
  <tile id="tailors-shop" solid="true" sprite="tailors-shop" shadow="62"/>
  <tile id="windmill" solid="true" sprite="windmill" shadow="48"/>
  <tile id="red-house" solid="true" sprite="red-house" shadow="44"/>
  <tile id="blue-house" solid="true" sprite="blue-house" shadow="42"/>
  <tile id="orange-house" solid="true" sprite="orange-house" shadow="44"/>
  <tile id="fountain" solid="true" sprite="fountain" shadow="50"/>
  <tile id="stall" solid="true" sprite="stall" shadow="46"/>
  <tile id="well" solid="true" sprite="well" shadow="24"/>
  <tile id="arch-post" solid="true" sprite="arch-post" shadow="12"/>
  <!-- Draws nothing: it blocks the cells that a big prop covers. -->
  <tile id="footprint" solid="true"/>

  <!-- Trees and rocks -->
  <tile id="oak" solid="true" sprite="oak" shadow="28"/>
  <tile id="blossom-tree" solid="true" sprite="blossom-tree" shadow="28"/>
  <tile id="maple" solid="true" sprite="maple" shadow="28"/>
  <tile id="apple-tree" solid="true" sprite="apple-tree" shadow="26"/>
  <tile id="pine-snowy" solid="true" sprite="pine-snowy" shadow="24"/>
  <tile id="dead-tree" solid="true" sprite="dead-tree" shadow="16"/>
  <tile id="giant-toadstool" solid="true" sprite="giant-toadstool" shadow="30"/>
  <tile id="giant-violet" solid="true" sprite="giant-violet" shadow="28" light="b06cff"/>
  <tile id="flower-bush" solid="true" sprite="flower-bush" shadow="20"/>
  <tile id="toadstools" solid="true" sprite="toadstools"/>
  <tile id="glowcaps" solid="true" sprite="glowcaps" light="2fb5a8"/>
  <tile id="boulder" solid="true" sprite="boulder" shadow="22"/>
  <tile id="basalt" solid="true" sprite="basalt" shadow="22"/>
  <tile id="ice-crystal" solid="true" sprite="ice-crystal" light="6fd8ff"/>
  <tile id="dusk-crystal" solid="true" sprite="dusk-crystal" light="b06cff"/>
  <tile id="stump" solid="true" sprite="stump" shadow="13"/>
  <tile id="undergrowth" solid="true" sprite="undergrowth" shadow="26"><variant sprite="undergrowth-light" percent="45"/></tile>
  <tile id="forest" solid="true" sprite="forest-tree" shadow="28">
    <variant sprite="forest-tree-tall" percent="30"/>
    <variant sprite="forest-tree-light" percent="16"/>
    <variant sprite="pine" percent="20"/>
    <variant sprite="giant-bluecap" percent="2"/>
    <variant sprite="giant-toadstool" percent="2"/>
  </tile>

  <!-- Props -->
  <tile id="street-lamp" solid="true" sprite="street-lamp" shadow="9" light="ffb85a"/>
  <tile id="bunting-pole" solid="true" sprite="bunting-pole" shadow="6"/>
  <tile id="bench" solid="true" sprite="bench" shadow="16"/>
  <tile id="barrel" solid="true" sprite="barrel" shadow="13"/>
  <tile id="crate" solid="true" sprite="crate" shadow="15"/>
  <tile id="anvil" solid="true" sprite="anvil" shadow="14"/>
  <tile id="cauldron" solid="true" sprite="cauldron" light="ff7a2b"/>
  <tile id="bonfire" solid="true" sprite="bonfire" light="ff7a2b"/>
  <tile id="washing-line" solid="true" sprite="washing-line"/>
  <tile id="training-dummy" solid="true" sprite="training-dummy"/>
  <tile id="target" solid="true" sprite="target" shadow="12"/>
  <tile id="beehive" solid="true" sprite="beehive" shadow="13"/>
  <tile id="snowman" solid="true" sprite="snowman" shadow="13"/>
  <tile id="fence" solid="true" sprite="fence"/>
  <tile id="fence-post" solid="true" sprite="fence-post"/>
  <tile id="scarecrow" solid="true" sprite="scarecrow"/>
  <tile id="haystack" solid="true" sprite="haystack" shadow="24"/>
  <tile id="wheat" solid="true" sprite="wheat"><variant sprite="wheat-ripe" percent="50"/></tile>
  <tile id="cabbages" solid="true" sprite="cabbages"/>
  <tile id="pumpkins" solid="true" sprite="pumpkins"/>
</data>
