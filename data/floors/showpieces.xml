<?xml version="1.0" encoding="UTF-8"?>
<data>
  <!-- Only a red key turns in this lock; climb past it on one side, and decide what the other side is worth. -->
  <floor-template id="keyhole" extends="standard" tags="common">
    <rows>
      #############
      #r#...>...#K#
      #.M.......m.#
      ###1#####2###
      #...#*.*#..k#
      #.k.#.P.#.s.#
      ##m###.###M##
      #...##R##...#
      #.p.3...4.p.#
      ##w###w###w##
      ##.........##
      #pm#..@..#Y*#
      #############
    </rows>
    <piece chars="12" options="mY Ym"/>
    <piece chars="34" options="mY Ym"/>
  </floor-template>

  <!-- Two fights lead through the waist; the gems have settled at the sides, to be dug out from above or below. -->
  <floor-template id="hourglass" extends="standard" tags="common">
    <rows>
      #############
      #rpM..>..mxK#
      ####.....####
      #s.1.....2.*#
      #..##...##..#
      ##M###m###m##
      #k..Y...Y..p#
      ##w###w###w##
      #..##...##..#
      #p.m.....Y.k#
      ####.....####
      #####.@.#####
      #############
    </rows>
    <piece chars="12" options="m# #m"/>
  </floor-template>

  <!-- Climb the stem or creep up through the roots; the warden under the cap can wait. -->
  <floor-template id="toadstool" extends="standard" tags="common">
    <rows>
      #############
      ####..>..####
      ##r.M...m.K##
      #p.#######.p#
      ##1#*...*#2##
      #..###V###..#
      #k.w.....w.k#
      ##Y###m###M##
      #...#...#...#
      #.s.m...Y.*.#
      ##w##...#...#
      #p..Y.@.#..k#
      #############
    </rows>
    <piece chars="12" options="mY Ym"/>
  </floor-template>

  <!-- Each eye opens from the brow or from the cheek, and the teeth hold more than the stairs. -->
  <floor-template id="skull" extends="standard" tags="common">
    <rows>
      #############
      ###...@...###
      ##.w.....w.##
      #..###.###..#
      #.#r.#.#.s#.#
      #.Mp.1.2.pY.#
      #.####m####.#
      #k.m.....Y.k#
      ####w#V#M####
      ##.k.#.#...##
      ##m#Y#*#.#.##
      ##*#p#*#>#n##
      #############
    </rows>
    <piece chars="12" options="mY Ym"/>
  </floor-template>

  <!-- The stairs are on a side bough; the red key grows at the very crown, past two hard fights. -->
  <floor-template id="old-oak" extends="standard" tags="common">
    <rows>
      #############
      #r.##.q.##.>#
      #p.###M###..#
      ##M##.*.##m##
      ##..1...2..##
      ###.##M##.###
      #k#.3...4.#x#
      #.####w####.#
      #k.Y.....m.p#
      ##m###.###Y##
      #s.m.....w.k#
      #p.#..@..#..#
      #############
    </rows>
    <piece chars="1234" options="YwmY wYYm"/>
  </floor-template>

  <!-- The nave is short and dear, the aisles are longer and pay; the altar waits for a red key. -->
  <floor-template id="chapel" extends="standard" tags="common">
    <rows>
      #############
      #r.##*P*##.>#
      #p.##...##..#
      ##M###R###m##
      #...1...2...#
      #n..#...#..k#
      ###3##M##4###
      #s..#...#..*#
      #p#.w...m.#p#
      ###Y##w##w###
      #k..#...#...#
      #...#.@.....#
      #############
    </rows>
    <piece chars="1234" options="YmmY mYYm"/>
  </floor-template>

  <!-- Either pan leads up; the two gems in the pillar go only to one who clears both. -->
  <floor-template id="scales" extends="standard" tags="common">
    <rows>
      #############
      #K.M..>..Y.p#
      ####.....####
      ######m######
      ##..1...2..##
      ##.###G###.##
      ##w##r.*##w##
      #s..#.p.#..p#
      ##g#######g##
      #k..M...Y..k#
      #..##...##..#
      #..w..@..m..#
      #############
    </rows>
    <piece chars="12" options="mY Ym"/>
  </floor-template>

  <!-- A guard sits on each wing tip, before a gem; beat both and the body opens too. -->
  <floor-template id="butterfly" extends="standard" tags="common">
    <rows>
      #############
      #r.###>###.s#
      ##g.##.##.g##
      #k..Y...M..k#
      #...##m##...#
      ##1###.###2##
      ##..w...w..##
      ##m###G###M##
      #.p.#*px#.p.#
      ##w#######Y##
      ##.........##
      #####.@.#####
      #############
    </rows>
    <piece chars="12" options="mY Ym"/>
  </floor-template>

  <!-- Only one side of the heart can be climbed without keys; the heart itself takes a red one. -->
  <floor-template id="locked-heart" extends="standard" tags="common">
    <rows>
      #############
      #K.m..>..M.k#
      #..#.....#..#
      #.#########.#
      #1#*..#..*#2#
      #.##..P..##.#
      #k.###R###.r#
      ##m##...##M##
      #.p.3...4.p.#
      ##Y###w###w##
      #s.m.....Y.k#
      #p.#..@..#.*#
      #############
    </rows>
    <piece chars="1234" options="mYwY YmYw"/>
  </floor-template>

  <!-- Every diamond touches its neighbours at a monster or a door: join the ones you want for the least. -->
  <floor-template id="harlequin" extends="standard" tags="common">
    <rows>
      #############
      ###.##>##.###
      ##...M.m...##
      #..r..#..k..#
      ##.p.1.2...##
      #*V.#...#.m.#
      #*.#..*..#px#
      #.#.Y...M.Y.#
      ##...w.m...##
      #..@..#..s..#
      ##...w.w.p.##
      ###.#.k.#.###
      #############
    </rows>
    <piece chars="12" options="mY Ym"/>
  </floor-template>
</data>
