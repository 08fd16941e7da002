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
</data>
