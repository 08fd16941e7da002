<?xml version="1.0" encoding="UTF-8"?>
<!-- Floors 1 to 5 of the Lantern Tower. No yellow door past the first is the only way on. -->
<data>
  <!-- 1. Talking, a first small fight, a key, and gems before fights. The cellar at the lower left is entered from floor 5. -->
  <floor-template id="lantern-porch" name="The porch" extends="lantern-floor" append="legend">
    <rows>
      #############
      #==...>...==#
      #=..*...*..=#
      ######a######
      #p.#.....#.r#
      #..a........#
      #k.#.....#..#
      ######Y######
      #U.#...w...=#
      #..G..d...k=#
      #c=###W######
      #Op#*.@.*####
      #############
    </rows>
    <legend char="U" tile="ladder-up" to="V" floor="5"/>
    <legend char="O" item="lantern-oil"/>
    <legend char="d" monster="lantern-mote"/>
    <trigger on="arrive">
      <do who="lantern-wick" say="Oh, thank goodness, somebody! Walk up to me, would you?"/>
    </trigger>
    <trigger on="talk" at="W">
      <do say="I'm Wick. The lamp at the top has been dark three nights, and my mum can't find her way home without it. Will you go up?"
          open="W" replace="w" with="W"/>
    </trigger>
    <trigger on="open" at="Y">
      <do who="lantern-wick" say="Keeper Tallow won't leave his study, and things have moved into the dark. Fetch that ruby before you fight them!"/>
    </trigger>
    <trigger on="take" at="O">
      <do who="lantern-wick" say="The oil! So that's where the ladder goes. I'll unbolt the gate, and bring the kettle up to the tea room."/>
      <do open="GW"/>
      <do replace="w" with="W" floor="5"/>
    </trigger>
  </floor-template>

  <!-- 2. Three walls, each with a door and a monster, and too few keys: spend them where they save most. -->
  <floor-template id="lantern-cloakroom" name="The cloakroom" extends="lantern-floor">
    <rows>
      #############
      #k..=.@.=..p#
      #......i....#
      ###a#####Y###
      #...........#
      #s=.=.*.=.=o#
      ###Y#####c###
      #...........#
      #r=.=.C.=.=p#
      ###b#####Y###
      #...........#
      #==...>...==#
      #############
    </rows>
    <trigger on="arrive">
      <do say="Three walls, each with a door and a monster. A key works only once, so save it for the biggest number."/>
    </trigger>
    <trigger on="talk" at="i">
      <do say="PLEASE DO NOT FIGHT EVERYTHING. Visitors who regret a step may undo it, free of charge."/>
    </trigger>
    <trigger on="talk" at="C">
      <do say="Mrrp."/>
      <do who="lantern-wick" say="Did I hear Soot up there? I can't have. He's the keeper's cat, and we buried him on Sunday."/>
      <do open="C"/>
    </trigger>
  </floor-template>

  <!-- 3. The cat shows one hidden wall. The building's symmetry gives away the other. -->
  <floor-template id="lantern-stacks" name="The stacks" extends="lantern-floor" append="legend">
    <rows>
      #############
      #>L..#=#.T.p#
      #==b=#=#....#
      #x...#=#.o..#
      ##S#######S##
      #.C.........#
      #.===.=.===.#
      #.=s=.=.=k=.#
      #.=a=.=.=b=.#
      #...........#
      #===.i...===#
      #p.a..@..Y.r#
      #############
    </rows>
    <legend char="S" secret="true"/>
    <legend char="L" item="lantern-page"/>
    <legend char="T" item="lantern-sword"/>
    <trigger on="talk" at="i">
      <do say="The architect liked things to match. Whatever you find on the left, look for on the right."/>
    </trigger>
    <trigger on="talk" at="C">
      <do say="The cat looks at you, looks at the wall, and strolls through it. A draught stirs your cap."
          open="C" replace="x" with="C"/>
    </trigger>
    <trigger on="open" at="S">
      <do say="The panel swings inwards. Not every wall is a wall."/>
    </trigger>
    <trigger on="take" at="L">
      <do say="A page from the logbook, soft with age: 'My first night as keeper. Lit the lamp. Nobody came but a kitten.'"/>
      <do say="'He walked out of the dark, straight up the beam, and sat down as if he had always lived here.'"/>
    </trigger>
  </floor-template>

  <!-- 4. Gates open when their guards fall, and the order matters: the drummer makes all the others stronger. -->
  <floor-template id="lantern-watch" name="The night watch" extends="lantern-floor" append="legend">
    <rows>
      #############
      #@...=.p.#.D#
      #..i.....a..#
      #....=...#.s#
      #####...#####
      #o.#.....#.r#
      #..Y.....H..#
      #r.#.h.h.#.p#
      ####.....####
      #=..g...g..=#
      ######G######
      #P.........>#
      #############
    </rows>
    <legend char="D" monster="lantern-drummer"/>
    <legend char="g" monster="lantern-watchman"/>
    <legend char="G" tile="gate" opens-after="g"/>
    <legend char="h" monster="lantern-dust"/>
    <legend char="H" tile="gate" opens-after="h"/>
    <trigger on="arrive">
      <do say="Somewhere a drum is beating, and everything on this floor stands a little taller for it."/>
    </trigger>
    <trigger on="talk" at="i">
      <do say="GATES open when their guards go off duty. Main gate: the two watchmen. Cupboard: the two slimes."/>
    </trigger>
    <trigger on="defeat" at="D">
      <do say="The drum rolls away under a shelf. All over the floor, shoulders droop."/>
    </trigger>
  </floor-template>

  <!-- 5. One purse for the shop and the trader, a bookworm that only attack will crack, and a ladder to the oil. -->
  <floor-template id="lantern-tea-room" name="The tea room" extends="lantern-floor" append="legend">
    <rows>
      #############
      #P.r#.>.#s.T#
      #...##d##..p#
      ##Y###C###B##
      #...........#
      #.$.w.*...t.#
      #...........#
      #==.=====.==#
      #...........#
      ###b###.i...#
      #o..o##.....#
      #V..k##....@#
      #############
    </rows>
    <legend char="d" monster="lantern-bookworm"/>
    <legend char="$" shop="lantern-counter"/>
    <legend char="t" npc="lantern-trader"/>
    <legend char="B" tile="blue-door"/>
    <legend char="T" item="lantern-shield"/>
    <legend char="V" tile="ladder-down" to="U" floor="1"/>
    <trigger on="talk" at="i">
      <do say="The bookworm's shell turns a weak blow. A little more attack will save you a lot of soup."/>
    </trigger>
    <trigger on="talk" at="t" ask="One blue key, hardly turned. What will you give me for it?">
      <choice text="Two yellow keys"><do take="yellow-key" count="2"/><do give="blue-key"/></choice>
      <choice text="Thirty gold">
        <if stat="gold" at-least="30"/>
        <do stat="gold" add="-30" give="blue-key"/>
      </choice>
      <choice text="Nothing yet"><do say="It'll keep. So will that buckler, behind the blue door."/></choice>
    </trigger>
    <trigger on="talk" at="C">
      <if item="lantern-oil"/>
      <do say="Soot sniffs the oil can, approves, and drifts up through the ceiling." open="C"/>
    </trigger>
    <trigger on="talk" at="C">
      <do say="Soot will not budge. He stares at the ladder in the corner. A lamp needs oil, and oil lives in cellars."/>
    </trigger>
  </floor-template>
</data>
