<?xml version="1.0" encoding="UTF-8"?>
<people>
  <npc id="elder" name="Elder Porcini" sprite="elder">
    <say>Tower monsters never move and never surprise you. The number on each is the HP it will cost.</say>
    <say>Gems make every later fight cheaper, so take them first. And not every monster needs fighting.</say>
  </npc>
  <npc id="child" name="Button" sprite="child">
    <say>I took a wrong step once, so I pressed undo. It was as if I had never stubbed my toe!</say>
  </npc>

  <npc id="hermit" name="Hermit" sprite="hermit">
    <say>I have taught you all I can. The rest is stairs.</say>
    <trigger on="talk" ask="Forty years up here, and I have learned two things. Which shall I teach you?">
      <choice text="How to hit"><do stat="patk" add="1" say="Like so. No, the other end."/></choice>
      <choice text="How to duck"><do stat="pdef" add="1" say="Lower. Lower. There."/></choice>
    </trigger>
  </npc>
  <npc id="healer" name="Healer" sprite="healer">
    <say>My basket is empty. Go carefully.</say>
    <trigger on="talk" ask="You look worn. I can spare one thing from my basket.">
      <choice text="A potion"><do give="potion"/></choice>
      <choice text="An antidote"><do give="antidote"/></choice>
    </trigger>
  </npc>
</people>
