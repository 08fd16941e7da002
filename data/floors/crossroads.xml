<?xml version="1.0" encoding="UTF-8"?>
<data>
  <!-- Four rooms ring a crossing; enter each by its front door, or from its neighbour. -->
  <floor-template id="four-winds" extends="standard" tags="common">
    <rows>
      #############
      #r..##>##..s#
      #.k.m...Y.p.#
      #..###M###..#
      #1####.####2#
      #..##...##..#
      #p.Y.....w.k#
      #..##...##..#
      #m####w####M#
      #..###.###..#
      #.*.Y...m.x.#
      #p..#.@.#...#
      #############
    </rows>
    <piece chars="12" options="mw wm"/>
  </floor-template>

  <!-- The straight road takes three keys; every toll has a detour, and the detours hold the loot. -->
  <floor-template id="toll-road" extends="standard" tags="common">
    <rows>
      #############
      #.r.M.#>#.K.#
      #.p.#...#...#
      #####.#.##M##
      #...m.#Y#...#
      #.k.###.m.*.#
      #...1...#.p.#
      ##w###Y###2##
      #.s.m...w...#
      #.p.##Y##.k.#
      ##m##...#...#
      #..w..@.#####
      #############
    </rows>
    <piece chars="12" options="m# #m"/>
  </floor-template>

  <!-- Two loops share one knot: take one side of each, and the far sides become detours for loot. -->
  <floor-template id="figure-eight" extends="standard" tags="common">
    <rows>
      #############
      #>..m...#.r.#
      #..####.M.p.#
      #1##*.#.#####
      #.##..Y.m..K#
      #k#####.#####
      #...w...w..p#
      #####.#####.#
      #s.##.Y.k##2#
      #p.m..#..##.#
      #####w##M##.#
      #@.......m..#
      #############
    </rows>
    <piece chars="12" options="Ym mY"/>
  </floor-template>

  <!-- Cross by the toll bridge, the guarded bridge, or the island, which costs two fights and pays a gem. -->
  <floor-template id="three-bridges" extends="standard" tags="common">
    <rows>
      #############
      #t.U.>.#.M.K#
      #..#...m.#.r#
      #####m##.####
      #.k....Y...p#
      #1####m####2#
      #.###p*k###.#
      #.####M####.#
      #...w...w...#
      ##Y##...##Y##
      #.s.#...#.k.#
      #.p.#.@.w...#
      #############
    </rows>
    <piece chars="12" options="Ym mY"/>
  </floor-template>

  <!-- The street is quick and poor; the back alley and the cellars run beside it, with the goods. -->
  <floor-template id="market-street" extends="standard" tags="common">
    <rows>
      #############
      #k..m.k.M..r#
      #.####Y####.#
      #1#n#.p.#*#2#
      #.#.#.*.#p#.#
      #.#.##m##B#.#
      #...#...#...#
      #@..w...m..>#
      #...#...#...#
      ##w###Y###M##
      #.x.#.k.#.s.#
      #.p.Y...m.p.#
      #############
    </rows>
    <piece chars="12" options="wY Yw"/>
  </floor-template>

  <!-- You arrive in the middle of the web; the gate's guards sit on opposite legs, and not every leg is worth the walk. -->
  <floor-template id="spider" extends="standard" tags="common">
    <rows>
      #############
      #.r.#.>.#.*.#
      #.p.M...#...#
      ##1###m###G##
      #..m.....Y..#
      #g####w####g#
      #..Y.....w..#
      #k.#..@..#.k#
      ####.....####
      #s.#w#B#M#.k#
      #p.m.#*#.Y.p#
      #..#.#p#.#..#
      #############
    </rows>
    <piece chars="1" options="Y #"/>
  </floor-template>

  <!-- The straight road costs a hard fight and more; the two bypasses are softer and lead past the side rooms. -->
  <floor-template id="short-and-sharp" extends="standard" tags="common">
    <rows>
      #############
      #r.m..k..U.t#
      #p.#.###.####
      ####.#s#k####
      #..w.#Y#.m..#
      #..###.###..#
      #@..M...1..>#
      #..###2###..#
      #..w.#.#.m..#
      ####.Y.w.####
      #*.B.#m#.Y.*#
      #p.#.#k#p#.p#
      #############
    </rows>
    <piece chars="12" options="MY YM"/>
  </floor-template>
</data>
