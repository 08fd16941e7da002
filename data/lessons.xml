<?xml version="1.0" encoding="UTF-8"?>
<!-- What a new player is told, one thing at a time. A text has room for three short lines. -->
<lessons>
  <lesson id="walk" order="10" place="village" patience="8"
          text="Walk with {up} {down} {left} {right}. Go into the tower marked &quot;Start here&quot;."
          mouse="Click where you want to go. Click the tower marked &quot;Start here&quot;."
          controller="Walk with the stick or the D-pad. Go into the tower marked &quot;Start here&quot;."/>

  <lesson id="cost" order="20" place="tower" about="monster" patience="12"
          text="The number on a monster is exactly the HP it will cost. Walk into one to fight."
          mouse="The number on a monster is exactly the HP it will cost. Click one to fight."/>
  <lesson id="undo" order="30" place="tower" after="cost" control="undo" patience="2"
          text="Nothing here is luck, and you can take back any move. Try it: press {undo} to undo."
          mouse="Nothing here is luck, and you can take back any move. Try it: click Undo, below."/>
  <lesson id="key" order="40" place="tower" about="item" items="yellow-key blue-key red-key" patience="6"
          text="Take the key. Each key opens one door of its own colour."/>
  <lesson id="door" order="50" place="tower" about="door" patience="4"
          text="Opening a door uses up the key. Keys are scarce, so look at what is behind it first."/>
  <lesson id="gem" order="60" place="tower" about="item" items="ruby sapphire" patience="6"
          text="Gems raise attack or defence. Take one, and watch the numbers on monsters fall."/>
  <lesson id="stairs" order="70" place="tower" about="stairs" patience="5"
          text="The stairs lead up. You need not beat everything: come back when it is cheaper."/>
  <lesson id="explore" order="80" place="tower" after="stairs" control="explore" patience="3"
          text="To save walking, {explore} takes all that is free on the floor."
          mouse="To save walking, Explore takes all that is free on the floor."/>
  <lesson id="book" order="90" place="tower" after="explore" control="book" patience="3"
          text="{book} lists this floor's monsters, and how much more attack would make each cheaper."
          mouse="Point at a monster to see how much more attack would make it cheaper."/>

  <lesson id="cloud" order="100" place="cloud" patience="2"
          text="Your haul is safe now. Spend your gold, then climb on, or go home from the menu."/>
  <lesson id="home" order="110" place="village" after="cost" patience="2"
          text="Mogu from your runs buys training and equipment from the villagers."/>
  <lesson id="cave" order="120" place="cave" control="explore" patience="60"
          text="Here monsters move, a bump is one blow, and there is no undo. {explore} explores for you."/>
</lessons>
