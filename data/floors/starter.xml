<?xml version="1.0" encoding="UTF-8"?>
<data>
  <!-- One fight wins a key; spend it on the gem you want first, then earn the other key. -->
  <floor-template id="first-steps" extends="standard" tags="starter">
    <rows>
      #############
      #.r.#.>.#.s.#
      #p..#...#..p#
      ##Y###m###Y##
      #...........#
      ##w###.###m##
      #...#.k.#...#
      #.1.#...#.2.#
      #..p##w##...#
      ##m##...##w##
      #.*.#.@.#...#
      #...#...#...#
      #############
    </rows>
    <piece chars="12" options="k. .k"/>
  </floor-template>

  <!-- The path winds past four beds: each costs one more fight or one key, and none is forced. -->
  <floor-template id="garden-path" extends="standard" tags="starter">
    <rows>
      #############
      #>..#.*.#.p.#
      #...#...#.2.#
      ##m###m###Y##
      #.......w...#
      ##########.##
      #.1.Y...k..##
      #.p.#.#######
      #####.m..k.##
      #...#w#######
      #.#.....#.p.#
      #...#.@.w...#
      #############
    </rows>
    <piece chars="12" options="rs sr"/>
  </floor-template>

  <!-- One room lies behind both a door and a monster: pay with a key or with HP. -->
  <floor-template id="fork-in-the-road" extends="standard" tags="starter">
    <rows>
      #############
      #.s.#.>.#.*.#
      #.p.1...2.p.#
      #...#...#...#
      ######m######
      #...#...#...#
      #.r.Y.k.w.k.#
      #...#...#...#
      ##m##...#####
      #...##w##...#
      #.p.w.......#
      #...#.@.#...#
      #############
    </rows>
    <piece chars="12" options="Ym mY"/>
  </floor-template>
</data>
