<?xml version="1.0" encoding="UTF-8"?>
<data>
  <!-- Both sentries must fall to open the armoury; one is on your way, the other is not. -->
  <floor-template id="guardhouse" extends="standard" tags="common">
    <rows>
      #############
      #>..#r.c#..k#
      #...#.p.#.g.#
      ##g###G##...#
      #...m...##1##
      #.#.#...w...#
      #.#.##Y###M##
      #w#k#...#.s.#
      #.#.Y...2.p.#
      #.###...#####
      #...m...w.M*#
      ###p#.@.###.#
      #############
    </rows>
    <piece chars="12" options="mY Ym"/>
  </floor-template>

  <!-- Two vaults mirror each other, one locked and one guarded: which gem is worth which price? -->
  <floor-template id="twin-vaults" extends="standard" tags="common">
    <rows>
      #############
      #.r.#.>.#.s.#
      #p.k#...#k.p#
      ##1###m###2##
      #...w...w...#
      ##m###Y###m##
      #...#...#...#
      #.k.w...Y...#
      ##M##...##M##
      #...#...#...#
      #.3.m...Y.4.#
      #.p.#.@.#...#
      #############
    </rows>
    <piece chars="12" options="Ym mY"/>
    <piece chars="34" options="*K K*"/>
  </floor-template>

  <!-- The strongroom takes a blue key; go round it by the guarded offices or by the locked ones. -->
  <floor-template id="bank" extends="standard" tags="common">
    <rows>
      #############
      #.r.M.k.m..>#
      #...#...#...#
      ##Y###1###m##
      #...........#
      #w#########Y#
      #...#.*.#...#
      #.k.#.p.#.2.#
      ##m##...##M##
      #.p.##B##.3.#
      ##w#.....#w##
      #*Pm..@..Y..#
      #############
    </rows>
    <piece chars="1" options="m #"/>
    <piece chars="23" options="sx xs"/>
  </floor-template>

  <!-- The warden lies in plain sight before two gems; pass him by the locked side or the guarded one, and come back. -->
  <floor-template id="sleeping-warden" extends="standard" tags="common">
    <rows>
      #############
      #k.m..>..M.r#
      #..##...##.p#
      ##Y###m###m##
      #...w...w...#
      #.#########.#
      #.##*...*##.#
      #1###...###2#
      #.####V####.#
      #...m...m...#
      ##M##...##Y##
      #s.p#.@.#k*p#
      #############
    </rows>
    <piece chars="12" options="wY Yw"/>
  </floor-template>

  <!-- Eight cells line the corridor and some share a broken wall: open few and reach many. -->
  <floor-template id="cell-block" extends="standard" tags="common">
    <rows>
      #############
      #r.#k.#.p#.*#
      #..1..#..2..#
      #..#..#..#..#
      ##Y##w#Y##M##
      #...#....#..#
      #@..w....m.>#
      #...#....#..#
      ##m##m#w##M##
      #..#..#..#..#
      #k.Y..#..m..#
      #p.#.s#xp#.n#
      #############
    </rows>
    <piece chars="12" options="m# #m"/>
  </floor-template>
</data>
