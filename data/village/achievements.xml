<?xml version="1.0" encoding="UTF-8"?>
<!-- The screen lists them in this order. A shop can keep an offer for one: see tailor.xml. -->
<data>
  <achievement id="first-haul" name="Something for the jar" sprite="badge-jar" about="Bring some mogu home.">
    <need count="mogu-earned"/>
  </achievement>
  <achievement id="lantern-won" name="Lamplighter" sprite="badge-lamp" about="Light the lamp again.">
    <need count="wins" tower="lantern"/>
  </achievement>
  <achievement id="moss-won" name="Moss gatherer" sprite="badge-leaf" about="Thirty damp floors, and you dried off after.">
    <need count="wins" tower="moss"/>
  </achievement>
  <achievement id="ember-won" name="Fireproof" sprite="badge-flame" about="Put out the forge.">
    <need count="wins" tower="ember"/>
  </achievement>
  <achievement id="rime-won" name="Spring comes" sprite="badge-snowflake" about="End the long winter.">
    <need count="wins" tower="rime"/>
  </achievement>
  <achievement id="thin-air" name="Thin air" sprite="badge-star" about="The stair goes on, and so did you.">
    <need count="best-floor" tower="endless" least="50"/>
  </achievement>
  <achievement id="stargazer" name="Stargazer" sprite="badge-moon" about="From here the village is one small light.">
    <need count="best-floor" tower="endless" least="100"/>
  </achievement>
  <achievement id="deep-roots" name="Deep roots" sprite="badge-cave" about="See what grows under the village.">
    <need count="best-floor" tower="cave" least="6"/>
  </achievement>
  <achievement id="fair-and-square" name="Fair and square" sprite="medal-bronze" about="Win a pure run with no hints.">
    <need count="medals"/>
  </achievement>
  <achievement id="above-par" name="Better than the book" sprite="medal-gold" about="Match par's score in a pure run.">
    <need count="gold-medals"/>
  </achievement>
  <achievement id="full-shelf" name="A full shelf" sprite="badge-cup" about="Gold, wherever there is gold to be had.">
    <need count="gold-medals" least="4"/>
  </achievement>
  <achievement id="regular" name="A regular" sprite="badge-tower" about="The towers know you by now.">
    <need count="wins" least="10"/>
  </achievement>
  <achievement id="stair-legs" name="Stair legs" sprite="badge-stairs" about="So many stairs.">
    <need count="floors" least="300"/>
  </achievement>
  <achievement id="beastly" name="Pest control" sprite="badge-slime" about="They were standing in the way.">
    <need count="monsters" least="500"/>
  </achievement>
  <achievement id="legend" name="The talk of the towers" sprite="badge-skull" about="Slimes tell their children about you.">
    <need count="monsters" least="2500"/>
  </achievement>
  <achievement id="giant-killer" name="Giant killer" sprite="badge-crown" about="The bigger they are.">
    <need count="bosses" least="10"/>
  </achievement>
  <!-- A first run often ends before anything is banked. This pays for a first sword all the same. -->
  <achievement id="good-try" name="A good try" sprite="badge-tower" mogu="40" about="The village passes the hat for a first fall.">
    <need count="defeats"/><need count="best-floor" least="3"/>
  </achievement>
  <achievement id="up-again" name="Up again" sprite="badge-arrow" about="Everyone falls. Not everyone goes back in.">
    <need count="defeats" least="3"/><need count="wins" least="3"/>
  </achievement>
  <achievement id="purple-patch" name="Purple patch" sprite="badge-key" about="Open a purple door and bank what you find.">
    <need count="vaults"/>
  </achievement>
  <achievement id="locksmith" name="Vault hunter" sprite="badge-chest" about="No purple door is safe.">
    <need count="vaults" least="5"/>
  </achievement>
  <achievement id="well-off" name="Well off" sprite="badge-coin" about="The jar has become a barrel.">
    <need count="mogu-earned" least="2000"/>
  </achievement>
  <achievement id="patron" name="Good for trade" sprite="badge-purse" about="The whole village waves when you pass.">
    <need count="mogu-spent" least="1000"/>
  </achievement>
  <achievement id="diligent" name="Diligent" sprite="badge-target" about="The training dummy fears you.">
    <need count="drills" least="15"/>
  </achievement>
  <achievement id="head-to-toe" name="Head to toe" sprite="badge-helmet" about="Wear something in every slot.">
    <need count="worn" least="4"/>
  </achievement>
  <achievement id="haggler" name="Second hand" sprite="badge-anvil" about="Sell a piece to the smith.">
    <need count="sold"/>
  </achievement>
  <achievement id="dapper" name="Dapper" sprite="skin-chanterelle" about="A cap for every mood.">
    <need count="skins" least="3"/>
  </achievement>
  <achievement id="gourmet" name="Gourmet" sprite="badge-pot" about="Eat well at home.">
    <need count="meals" least="10"/>
  </achievement>
  <achievement id="good-friend" name="A good friend" sprite="badge-heart" about="Let Enoki cheer you up.">
    <need count="visits" least="3"/>
  </achievement>
  <achievement id="grass-stains" name="Grass stains" sprite="badge-grass" about="Win fights in the tall grass.">
    <need count="wild-wins" least="10"/>
  </achievement>
  <achievement id="forager" name="Forager" sprite="forage-berries" about="Fill a basket in the tall grass.">
    <need count="forage" least="10"/>
  </achievement>
  <achievement id="at-home" name="At home here" sprite="badge-clock" about="Stay a while.">
    <need count="minutes" least="300"/>
  </achievement>
</data>
