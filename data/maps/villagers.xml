<?xml version="1.0" encoding="UTF-8"?>
<!-- The people who stroll about the village, and its signs. The first `talk` that holds is the one that answers. -->
<people>
  <npc id="farmer" name="Oyster" sprite="farmer">
    <say>Wheat for the mill, pumpkins for the cook, and whatever is left for the hares.</say>
    <trigger on="talk">
      <do say="You are the one who climbs? Not on an empty stomach, you are not."/>
      <do give="berries" say="Picked this morning, from the tall grass in the west. Mind what else lives there."/>
    </trigger>
  </npc>
  <npc id="fisher" name="Old Inkcap" sprite="fisher">
    <say>That violet tower has no top. I watched its reflection for a year to be sure.</say>
    <say>No, I have never caught anything. It would only interrupt.</say>
  </npc>
  <npc id="granny" name="Granny Morel" sprite="granny">
    <say>I dry my washing by the Ember Tower. Ten minutes, and only a little scorched.</say>
    <say>What you carry is not yours until you reach a cloud shop, dear. Bank it before you get brave.</say>
  </npc>
  <npc id="bard" name="Waxcap" sprite="bard">
    <trigger on="talk" once="false" ask="A song for the road? I know three, and all of them are true.">
      <choice text="Of keys"><do say="Oh, he opened every door he saw, with never a key to spare; and he sits before the last one still, a-combing his grey hair."/></choice>
      <choice text="Of the cave"><do say="Tread soft, tread slow where the glowcaps grow, and let the sleepers lie; for a corridor fights them one by one, and a hall is where you die."/></choice>
      <choice text="Of the frost"><do say="Over the river and under the fall, the Rime Tower glitters, the coldest of all. Bring a scarf. That part does not rhyme."/></choice>
    </trigger>
  </npc>
  <npc id="meadow-sign" name="Sign" sprite="sign">
    <say>The Meadow. Things hide in the tall grass: some to eat, and some that bite. You may always back away.</say>
  </npc>
  <npc id="cave-sign" name="Sign" sprite="sign">
    <say>The Fungus Cave. Down here the monsters move, and nothing can be undone.</say>
  </npc>
  <npc id="glade-sign" name="Sign" sprite="sign">
    <say>East to Firefly Glade. Please do not count them out loud.</say>
  </npc>
</people>
