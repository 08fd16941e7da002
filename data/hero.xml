<?xml version="1.0" encoding="UTF-8"?>
<data>
  <actor id="hero" name="Pip" sprite="hero" sprite-up="hero-up" sprite-side="hero-side"
         hp="1000" mp="20" patk="10" pdef="10" spd="10" skills="double-blow break-wall blink">
    <level-exp base="20" linear="20" square="2"/>
    <level-up stat="max-hp" add="30"/>
    <level-up stat="max-mp" add="2"/>
    <level-up stat="patk" add="2"/>
    <level-up stat="pdef" add="1"/>
  </actor>

  <!-- Par casts none of these in a generated tower, so each is a way to beat it. -->
  <skill id="double-blow" name="Double blow" sprite="skill-double" mp="10" level="2"
         about="Your blows count twice in the next fight.">
    <effect stat="focus" set="1"/>
  </skill>
  <skill id="break-wall" name="Root burst" sprite="skill-dig" mp="20" level="4" power="dig"
         about="Breaks the wall next to you."/>
  <skill id="blink" name="Spore hop" sprite="skill-blink" mp="25" level="7" power="blink"
         about="Hop over one cell to open ground."/>
</data>
