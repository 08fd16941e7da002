<?xml version="1.0" encoding="UTF-8"?>
<!-- Floors 6 to 10 of the Lantern Tower. -->
<data>
  <!-- 6. One-way draughts. A lever turns those that blow sideways, and every room has a way back to the start. -->
  <floor-template id="lantern-gallery" name="The draughty gallery" extends="lantern-floor" append="legend">
    <rows>
      #############
      #l..#.@.#..p#
      #...1...1...#
      #o..#i..#...#
      ##v###^###v##
      #...#...#...#
      #.s.2.r.1..l#
      #...#...#...#
      ##.#######Y##
      #..k#*.*#o.r#
      #...1.x.e...#
      #p..#=>=#.P.#
      #############
    </rows>
    <legend char="1" tile="arrow-right"/>
    <legend char="2" tile="arrow-left"/>
    <legend char="{" tile="arrow-left"/>
    <legend char="}" tile="arrow-right"/>
    <legend char="^" tile="arrow-up"/>
    <legend char="v" tile="arrow-down"/>
    <legend char="l" npc="lantern-lever"/>
    <legend char="L" npc="lantern-lever-pulled"/>
    <legend char="x" tile="plate"/>
    <trigger on="talk" at="i">
      <do say="MIND THE DRAUGHTS: nobody can walk against an arrow. Either lever turns round all that blow sideways."/>
    </trigger>
    <trigger on="talk" at="lL" once="false">
      <if not-flag="calm"/>
      <if not-flag="wind-turned"/>
      <do replace="1" with="{"/>
      <do replace="2" with="}"/>
      <do replace="l" with="L" set="wind-turned"/>
    </trigger>
    <trigger on="talk" at="lL" once="false">
      <if not-flag="calm" flag="wind-turned"/>
      <do replace="1" with="1"/>
      <do replace="2" with="2"/>
      <do replace="l" with="l" clear="wind-turned"/>
    </trigger>
    <trigger on="enter" at="x">
      <do say="Click. All round the gallery the shutters close, and the air lies down." set="calm"/>
      <do replace="1" with="."/>
      <do replace="2" with="."/>
      <do replace="^" with="."/>
      <do replace="v" with="."/>
    </trigger>
  </floor-template>

  <!-- 7. Each portal leads to the one opposite. The long way round is the cheap one, and two gems lie behind portals. -->
  <floor-template id="lantern-cistern" name="The cistern" extends="lantern-floor" append="legend">
    <rows>
      #############
      #p.2~~>~~4.o#
      #...~~L~~...#
      #...~...E...#
      #~~_~~_~~~~~#
      #~..~...~..~#
      #r5.~.C.A.6s#
      #~..~...~..~#
      #~~~~~~~~~~~#
      #k..~.i.~...#
      #...A...A...#
      #o.3~.@.~1.p#
      #############
    </rows>
    <legend char="_" tile="plank"/>
    <legend char="A" tile="plank" monster="lantern-blot"/>
    <legend char="E" tile="plank" monster="lantern-reader"/>
    <legend char="L" item="lantern-lens"/>
    <legend char="1" tile="portal" to="2"/>
    <legend char="2" tile="portal" to="1"/>
    <legend char="3" tile="portal" to="4"/>
    <legend char="4" tile="portal" to="3"/>
    <legend char="5" tile="portal" to="6"/>
    <legend char="6" tile="portal" to="5"/>
    <trigger on="talk" at="i">
      <do say="Each whirl leads to the one opposite, straight through the middle of the room."/>
      <do say="You come out standing on top of it, and may step off on any side you like."/>
    </trigger>
    <trigger on="talk" at="C">
      <do say="Soot is watching a fish that is not there either. He seems in no hurry to be anywhere else."/>
    </trigger>
    <trigger on="take" at="L">
      <do say="The lamp's lens, wrapped in a scarf. It did not fall down here. Somebody hid it, and very gently."/>
    </trigger>
  </floor-template>

  <!-- 8. Four plates, in the order of the rhyme. A wrong one puts the fires out. -->
  <floor-template id="lantern-hours" name="The room of hours" extends="lantern-floor" append="legend">
    <rows>
      #############
      #@..##N##r.P#
      #..i##4##...#
      #...##.##Y###
      ###.......###
      ###.....z.###
      #T3...x...1E#
      ###.z.....###
      ###.......###
      ###m##.##G###
      #s..##2##...#
      #o.k##S##p.>#
      #############
    </rows>
    <legend char="z" monster="lantern-chill"/>
    <legend char="1" tile="plate"/>
    <legend char="2" tile="plate"/>
    <legend char="3" tile="plate"/>
    <legend char="4" tile="plate"/>
    <legend char="E" tile="brazier"/>
    <legend char="S" tile="brazier"/>
    <legend char="T" tile="brazier"/>
    <legend char="N" tile="brazier"/>
    <trigger on="talk" at="i">
      <do say="A KEEPER'S RHYME. Light them as the sun goes round: where it rises, stands at noon, and meets the ground."/>
      <do say="Then the one it never sees: north, at the top, if you please."/>
    </trigger>
    <trigger on="enter" at="1" once="false">
      <if not-flag="morning"/>
      <do replace="E" with="*" set="morning"/>
    </trigger>
    <trigger on="enter" at="2" once="false">
      <if flag="morning" not-flag="noon"/>
      <do replace="S" with="*" set="noon"/>
    </trigger>
    <trigger on="enter" at="3">
      <if flag="noon"/>
      <do replace="T" with="*" set="evening"/>
    </trigger>
    <trigger on="enter" at="4">
      <if flag="evening"/>
      <do replace="N" with="*" open="Gz" say="Four fires, one whole day. The chills melt away and the gate swings up."/>
    </trigger>
    <trigger on="enter" at="2" once="false">
      <if not-flag="morning"/>
      <do teleport="x" say="Too early! A gust bowls you back, and the day starts over."/>
    </trigger>
    <trigger on="enter" at="3" once="false">
      <if not-flag="noon"/>
      <do teleport="x" say="Too early! A gust bowls you back, and the day starts over."/>
      <do replace="E" with="E" clear="morning"/>
    </trigger>
    <trigger on="enter" at="4" once="false">
      <if not-flag="evening"/>
      <do teleport="x" say="Too early! A gust bowls you back, and the day starts over."/>
      <do replace="E" with="E" clear="morning"/>
      <do replace="S" with="S" clear="noon"/>
    </trigger>
  </floor-template>

  <!-- 9. The twins take a share of the hero's HP, so the potions are best left until the keeper opens the side gate. -->
  <floor-template id="lantern-study" name="The keeper's study" extends="lantern-floor" append="legend">
    <rows>
      #############
      #*....>....*#
      ######K######
      #=...x...w.=#
      #=..C......=#
      #*.........*#
      ##G##M.M#####
      #...#...#o.r#
      #...#...#...#
      #......i###e#
      #P.P........#
      #.P........@#
      #############
    </rows>
    <legend char="M" monster="lantern-twin"/>
    <trigger on="talk" at="i">
      <do say="The twins take a fifth of your HP as you pass between them. The wise go in thirsty and drink afterwards."/>
    </trigger>
    <trigger on="talk" at="K" ask="So the lamp stays dark. Unless you know something that I don't.">
      <do say="You've seen him too, then. Nineteen years he climbed these stairs ahead of me."/>
      <do say="That lamp shows every lost thing its way home. If I light it, he will see his, and he'll go."/>
      <choice text="Wick's mum is out there">
        <do say="I know. I tell myself, just one more night. I'm not proud of it."/>
      </choice>
      <choice text="Show him the logbook page">
        <do take="lantern-page" say="'Straight up the beam, and sat down.' I had forgotten. He was lost once already."/>
        <do say="And where would he have been, if some old fool had kept the lamp dark? Wick! Bring the kettle!"/>
        <do open="W" floor="5"/>
        <do replace="w" with="W"/>
        <do say="A moth the size of a door has settled upstairs. Speak to me before you go, and I'll find you something."
            open="KG" replace="x" with="K"/>
      </choice>
    </trigger>
    <trigger on="talk" at="K" ask="I can spare the poker or the coat. Look at that moth first, if you like.">
      <choice text="The poker (+4 attack)"><do stat="patk" add="4" say="Be firm, but don't be unkind."/></choice>
      <choice text="The coat (+3 defence)"><do stat="pdef" add="3" say="Wool. I do see the difficulty."/></choice>
      <choice text="Later"/>
    </trigger>
  </floor-template>

  <!-- 10. There is oil for one bowl. Which of the two helps more depends on the hero's attack. -->
  <floor-template id="lantern-top" name="The lamp room" extends="lantern-floor" append="legend">
    <rows>
      #############
      ####.x...####
      ##....X....##
      ##..w...y..##
      #...........#
      #.....Z.....#
      #1.m.....m.2#
      #...........#
      ##.........##
      ###p.....p###
      ####...i.####
      #####.@.#####
      #############
    </rows>
    <legend char="X" npc="lantern-lamp"/>
    <legend char="L" tile="lantern-lamp-lit"/>
    <legend char="1" npc="lantern-bowl"/>
    <legend char="2" npc="lantern-bowl"/>
    <legend char="Z" monster="lantern-great-moth"/>
    <legend char="U" monster="lantern-drowsy-moth"/>
    <legend char="V" monster="lantern-dazzled-moth"/>
    <legend char="y"/>
    <trigger on="talk" at="i">
      <do say="IN CASE OF MOTH, light one bowl. Lavender, on the left, slows its wings. Flash powder, on the right, drops its guard."/>
    </trigger>
    <trigger on="talk" at="1" ask="Lavender. The Great Moth would strike once instead of twice.">
      <if cleared="m" not-flag="oil-spent"/>
      <choice text="Light it"><do replace="1" with="*" set="oil-spent"/><do replace="Z" with="U"/></choice>
      <choice text="Leave it"/>
    </trigger>
    <trigger on="talk" at="2" ask="Flash powder. The Great Moth would lose all its defence.">
      <if cleared="m" not-flag="oil-spent"/>
      <choice text="Light it"><do replace="2" with="*" set="oil-spent"/><do replace="Z" with="V"/></choice>
      <choice text="Leave it"/>
    </trigger>
    <trigger on="talk" at="12">
      <if not-flag="oil-spent"/>
      <do say="The two wool moths would snuff it out at once. See to them first."/>
    </trigger>
    <trigger on="defeat" at="ZUV">
      <do say="The Great Moth blunders out of the window, off to bother the moon." set="oil-spent"/>
    </trigger>
    <trigger on="talk" at="X" ask="The wick is trimmed and waiting.">
      <if cleared="ZUV"/>
      <choice text="Light the lamp">
        <do take="lantern-oil" replace="w" with="W"/>
        <do take="lantern-lens" replace="y" with="K"/>
        <do replace="X" with="L"/>
        <do replace="x" with="C"/>
        <do who="lantern-light" say="A road of light unrolls across the forest. Far off, one by one, small lanterns turn towards it."/>
        <do who="lantern-wick" say="That one's Mum! She always swings it like that!"/>
        <do who="lantern-keeper" say="There's your way, Soot. Go on, old friend. Time you were home."/>
        <do who="lantern-cat" say="Soot looks down the long bright road. He yawns, turns round twice, and curls up against the lamp."/>
        <do who="lantern-keeper" say="Oh. Oh, you silly cat. You already were."/>
        <do end="win"/>
      </choice>
      <choice text="Not yet"/>
    </trigger>
  </floor-template>
</data>
