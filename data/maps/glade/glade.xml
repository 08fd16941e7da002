<?xml version="1.0" encoding="UTF-8"?>
<!-- A map from the Tiled editor: open glade.tmx there, and save it while the game runs. -->
<data>
  <map id="glade" name="Firefly Glade" theme="village" file="glade.tmx"/>
  <npc id="firefly-counter" name="Shimeji" sprite="firefly-counter">
    <say>Two hundred and six, two hundred and seven... Oh. You made me lose count. One, two...</say>
    <say>There is a truffle past the pond. Take it, if it will keep you quiet.</say>
  </npc>
</data>
