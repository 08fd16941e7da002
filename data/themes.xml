<?xml version="1.0" encoding="UTF-8"?>
<!-- The look of a tower: its wall and floor tiles, its stairs, the glow round the hero, and its music. -->
<data>
  <theme id="moss" music="music-moss" wall="moss-wall" floor="moss-floor" up="stairs-up" down="stairs-down" lantern="ff8f4a" backdrop="140f1f"/>
  <theme id="ember" music="music-ember" wall="ember-wall" floor="ember-floor" up="stairs-up" down="ember-stairs-down" lantern="ffb85a" backdrop="20141a"/>
  <theme id="rime" music="music-rime" wall="rime-wall" floor="rime-floor" up="stairs-up" down="rime-stairs-down" lantern="ffd9a0" backdrop="1b2844"/>
  <theme id="endless" music="music-endless" wall="endless-wall" floor="endless-floor" up="stairs-up" down="stairs-down" lantern="c9a0ff" backdrop="140f1f"/>
  <theme id="cloud" music="music-cloud" wall="cloud-wall" floor="cloud-floor" fringe="cloud-fringe" up="cloud-stairs" down="stairs-down" backdrop="7db4ea" relief="false"/>
  <theme id="library" music="music-library" wall="library-wall" floor="library-floor" up="stairs-up" down="library-stairs-down" lantern="ffb85a" backdrop="20141a"/>
  <theme id="village" music="music-village" wall="forest" floor="grass" up="stairs-up" down="stairs-down" backdrop="1d4038" relief="false"/>
</data>
