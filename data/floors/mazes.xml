<?xml version="1.0" encoding="UTF-8"?>
<data>
  <!-- The coil ends at the stairs; each gap in its wall skips a turn, and the loot that lay along it. -->
  <floor-template id="snail-shell" extends="standard" tags="common">
    <rows>
      #############
      #@......w.k.#
      ######Y####.#
      #r#.......#.#
      #.M.#####m#.#
      #p#.#.>.#.1.#
      ###w#...#.#.#
      #k#.##M##.#p#
      #.m.Y.....#.#
      #s#.###2###.#
      ###...w...m.#
      #*Mp.########
      #############
    </rows>
    <piece chars="12" options="mY Ym"/>
  </floor-template>

  <!-- A blue key buys the stairs outright; the other way breaks from brick to brick, where the gems are. -->
  <floor-template id="brickwork" extends="standard" tags="common">
    <rows>
      #############
      #>..#.r.#.k.#
      #...M...m.p.#
      #.#m###Y###w#
      #.#...#...#.#
      #.#.k.1.*.#.#
      #B###w###M#.#
      #...#.p.#...#
      #...#...2...#
      #..###w###Y##
      #....m...#s.#
      #@.#n#...mp.#
      #############
    </rows>
    <piece chars="12" options="mY Ym"/>
  </floor-template>

  <!-- Three terraces wrap the arrival; where you step up to the next decides which end of it comes cheap. -->
  <floor-template id="terraces" extends="standard" tags="common">
    <rows>
      #############
      #r.p.M..m..>#
      ###1###Y##..#
      #k..#.....#.#
      #...m...p.#m#
      ##Y###m#..#.#
      #..#...#..w.#
      #p.w...##M#s#
      #####..Y..#B#
      #...w..#.*#.#
      #...####..#p#
      #@..Y.k#k.#*#
      #############
    </rows>
    <piece chars="1" options="m #"/>
  </floor-template>

  <!-- The stairs are one blue door away; without the key it is the long way round, where the loot is. -->
  <floor-template id="so-near" extends="standard" tags="common">
    <rows>
      #############
      #r.M..k..m.s#
      #p.#.....#.p#
      ##Y#m###m#Y##
      #....#*#....#
      #.k..#*#..p.#
      ##w###V###m##
      #...1...2...#
      #...##w##...#
      ##.###*###w##
      #....###....#
      #.@...B...>.#
      #############
    </rows>
    <piece chars="12" options="YM MY"/>
  </floor-template>

  <!-- The burrows cross and recross; find the run that passes most loot, and judge the red key at the far end. -->
  <floor-template id="warren" extends="standard" tags="common">
    <rows>
      #############
      #qM.M.#..m.>#
      ###.#.#.##..#
      #r..#.m..#1##
      #.###.##.#..#
      #.p#..#k.Y.s#
      ####w##.##.p#
      #k.m..Y..####
      #.###.##w#..#
      #.*#..#..M..#
      ##Y#2#...##.#
      #.pm...@.w.k#
      #############
    </rows>
    <piece chars="12" options="Y# #Y"/>
  </floor-template>

  <!-- Two fights reach the stairs; all else lies on side coils, and the warden broods on the best of it. -->
  <floor-template id="serpents-egg" extends="standard" tags="common">
    <rows>
      #############
      #k..m..#K.M.#
      #.####.####.#
      #.#*c#.1.r#.#
      #w#P.#.#p.m.#
      #.##V#M####.#
      #......m....#
      ##w##Y###2#>#
      #...#..#..###
      #...w.k#.*.p#
      #...##m####Y#
      #@..Y.p.s..k#
      #############
    </rows>
    <piece chars="12" options="Y# #Y"/>
  </floor-template>

  <!-- Each shelf opens from the east aisle or the west: climb one aisle and reach across from it. -->
  <floor-template id="library" extends="standard" tags="common">
    <rows>
      #############
      #>..m....#.n#
      #...####.#p.#
      ##1##r.M....#
      #...#####Y#w#
      #.k.m.p.*.#.#
      #...#######.#
      ##M##c.p.B..#
      #...#######m#
      #.s.Y.k.2...#
      ##w###m##w###
      #p..Y......@#
      #############
    </rows>
    <piece chars="12" options="m# #m"/>
  </floor-template>
</data>
