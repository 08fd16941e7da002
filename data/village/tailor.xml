<?xml version="1.0" encoding="UTF-8"?>
<!-- Skins change how the hero looks, and nothing else. -->
<data>
  <shop id="tailor" name="Tailor Lacecap" sprite="tailor"
        offers="skin-bluecap skin-chanterelle skin-morel skin-ghost skin-royal"
        greeting="It will not stop a blow, dear, but you will take it beautifully."/>
  <offer id="skin-bluecap" currency="mogu" price="50" limit="1">
    <give item="skin-bluecap"/>
  </offer>
  <offer id="skin-chanterelle" currency="mogu" price="90" limit="1">
    <give item="skin-chanterelle"/>
  </offer>
  <offer id="skin-morel" currency="mogu" price="140" limit="1">
    <give item="skin-morel"/><need achievement="beastly"/>
  </offer>
  <offer id="skin-ghost" currency="mogu" price="200" limit="1">
    <give item="skin-ghost"/><need achievement="deep-roots"/>
  </offer>
  <offer id="skin-royal" currency="mogu" price="400" limit="1">
    <give item="skin-royal"/><need achievement="rime-won"/>
  </offer>

  <item id="skin-bluecap" name="Bluecap" keep="skin"
        sprite="skin-bluecap" sprite-up="skin-bluecap-up" sprite-side="skin-bluecap-side"/>
  <item id="skin-chanterelle" name="Chanterelle" keep="skin"
        sprite="skin-chanterelle" sprite-up="skin-chanterelle-up" sprite-side="skin-chanterelle-side"/>
  <item id="skin-morel" name="Morel" keep="skin"
        sprite="skin-morel" sprite-up="skin-morel-up" sprite-side="skin-morel-side"/>
  <item id="skin-ghost" name="Ghost fungus" keep="skin"
        sprite="skin-ghost" sprite-up="skin-ghost-up" sprite-side="skin-ghost-side"/>
  <item id="skin-royal" name="Royal cap" keep="skin"
        sprite="skin-royal" sprite-up="skin-royal-up" sprite-side="skin-royal-side"/>
</data>
