<!-- About the least that counts as a game, so that each input loads in well under a millisecond. -->
<data>
  <game hero="hero" village="village" theme="moss" segment="10" drafts="2" autosave-seconds="60" gold-medal="100" silver-medal="80">
    <score stat="hp" each="1"/>
  </game>
  <actor id="hero" hp="1000" patk="10" pdef="10"/>
  <monster id="slime" hp="35" patk="18" pdef="1"/>
  <item id="yellow-key"/>
  <tile id="wall" solid="true"/>
  <tile id="floor"/>
  <tile id="yellow-door" key="yellow-key"/>
  <theme id="moss" wall="wall" floor="floor"/>
  <map id="village"><rows>@..</rows></map>
  <palette><color char="k" rgb="000000"/></palette>
</data>
