<?xml version="1.0" encoding="UTF-8"?>
<data>
  <!-- Three lanes run to the stairs: many small fights, two hard ones, or doors; cross over where it pays. -->
  <floor-template id="three-lanes" extends="standard" tags="common">
    <rows>
      #############
      #.r.#.>.#.s.#
      ##m##...##m##
      #...........#
      #w###Y#Y###M#
      #.k.#.#.#.p.#
      #...1.#.2...#
      #w###.#.###M#
      #.p.#*#.#.k.#
      #m###m#Y###w#
      #...........#
      #n#p#.@.#####
      #############
    </rows>
    <piece chars="12" options="m# #m"/>
  </floor-template>

  <!-- Each cell of the mine pays better and costs more: stop in time, or buy your way in halfway. -->
  <floor-template id="deeper-and-deeper" extends="standard" tags="common">
    <rows>
      #############
      #.q.M.*.M.r.#
      #...#.p.#...#
      ##########m##
      #>..m...Y.k.#
      #...#...#.p.#
      ##1###w###m##
      #...Y...Y.s.#
      #.k.#...#...#
      ##m###2###w##
      #.......w...#
      #.@.#p..#...#
      #############
    </rows>
    <piece chars="12" options="m# #m"/>
  </floor-template>

  <!-- Each tooth shows its price and its prize, and some join at the tip: which are worth pulling? -->
  <floor-template id="comb" extends="standard" tags="common">
    <rows>
      #############
      #r#k#*#k#*#p#
      #.#.#.#.#p#.#
      #M#.1.2.#.#Y#
      #.#m#M#m#B#.#
      #Y#.#Y#.#...#
      #...w...m..>#
      #.#w#.#w#.###
      #.#.#m#.#M###
      #.#.#.#.Y.###
      #.#.#.#.#.###
      #@#p#k#p#s###
      #############
    </rows>
    <piece chars="12" options="m# #m"/>
  </floor-template>

  <!-- Five fights climb the slope; each cut through a bend saves some of them and misses a closet. -->
  <floor-template id="switchback" extends="standard" tags="common">
    <rows>
      #############
      #>.m......MK#
      ####1####.#c#
      #r#...w...###
      #.M.####2####
      #p#.k.m...#*#
      ####3####.m.#
      #s#...w...#p#
      #.m.####4####
      #k#...w...#p#
      #########.Y.#
      #@........#k#
      #############
    </rows>
    <piece chars="1234" options="YYMY YMYY MYYY"/>
  </floor-template>

  <!-- Three ranks bar the hall and each needs only one gap: pick the cheapest, and leave the rest standing. -->
  <floor-template id="three-ranks" extends="standard" tags="common">
    <rows>
      #############
      #r.M..>..U.t#
      #p.#.....#..#
      ####1###2####
      #s.m.....Y..#
      #k.#.#.#.#.p#
      ####m#3#4####
      #k.w.....M.*#
      #p.#.#.#.#.k#
      ####w#m#Y####
      ##.........##
      ##.#..@..#.##
      #############
    </rows>
    <piece chars="12" options="mY Ym"/>
    <piece chars="34" options="Yw wY"/>
  </floor-template>

  <!-- A gem sits on every rung, cheap from one rail and dear from the other: where do you change sides? -->
  <floor-template id="ladder" extends="standard" tags="common">
    <rows>
      #############
      #K.###>###.c#
      ##M.......Y##
      ###m#####1###
      #k..Y.r.M..p#
      ###w#####m###
      #p..3.*.4..k#
      ###2#####w###
      #k..w.s.m..p#
      ###.#####.###
      ###.......###
      #####.@.#####
      #############
    </rows>
    <piece chars="12" options="YM MY"/>
    <piece chars="34" options="mY Ym"/>
  </floor-template>

  <!-- Beat both guards and walk through the gate, or slip past it through a tower and take its gem. -->
  <floor-template id="gatehouse" extends="standard" tags="common">
    <rows>
      #############
      #t.U..>..M.K#
      ####.....####
      #r.1.....Y.s#
      #p.###G###.p#
      ##M##...##2##
      #g..#...#..g#
      #k#.m...w.#k#
      ###M##w##m###
      #...#...#...#
      #.*.Y...w.p.#
      #...#.@.#...#
      #############
    </rows>
    <piece chars="12" options="mY Ym"/>
  </floor-template>

  <!-- Four crossings join the two arms, three with a gem on them: how far down do you go before you turn? -->
  <floor-template id="horseshoe" extends="standard" tags="common">
    <rows>
      #############
      #@..#*.p#..>#
      #...##B##...#
      #...Y...M...#
      ##w#######m##
      #k..1.r.2..p#
      ##.#######.##
      ##.##...##w##
      #p..m.s.m..k#
      ##w#######Y##
      ##..#.*.#..##
      ###.M.p.m.###
      #############
    </rows>
    <piece chars="12" options="MY YM"/>
  </floor-template>
</data>
