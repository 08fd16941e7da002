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

  <!-- One bank of the moat is enough to pass; the keep opens only if you clear the guards of both. -->
  <floor-template id="moated-keep" extends="standard" tags="common">
    <rows>
      #############
      #r.M..>#.k.p#
      #p.##.###m#Y#
      ###...w...#.#
      #k#.#####.#x#
      #.#g#*.c#g#.#
      #.Y.#...#.1.#
      #m#.#.p.#.#M#
      #s#w##G##w#.#
      ###.......#.#
      #*.B.....Y..#
      #p.#..@..#..#
      #############
    </rows>
    <piece chars="1" options="m #"/>
  </floor-template>

  <!-- One door returns two keys and the others return none: pull each drawer only as far as it pays. -->
  <floor-template id="chest-of-drawers" extends="standard" tags="common">
    <rows>
      #############
      #>..#.p.M..r#
      #...m...#...#
      ##m#######1##
      #...Y.k.Y.c.#
      #...#.k.#...#
      ##w###M######
      #...w.x.Y.*.#
      #...#...#.p.#
      ##w#######2##
      #....m.kM.s.#
      #@...#..#.p.#
      #############
    </rows>
    <piece chars="12" options="mY Ym"/>
  </floor-template>

  <!-- A key crosses the mouth of the well; without one, climb down until a gallery leads across. -->
  <floor-template id="wishing-well" extends="standard" tags="common">
    <rows>
      #############
      #@..##n##..>#
      #...w...Y...#
      #...##.##...#
      ##w###.###m##
      #.k.m...1.r.#
      #...##.##.p.#
      ##Y###m###M##
      #.s.2...w.k.#
      ##m###V###Y##
      #.p.#*.c#.*.#
      #.k.#.P.#.p.#
      #############
    </rows>
    <piece chars="12" options="MY YM"/>
  </floor-template>

  <!-- Every office has two ways in at different prices; the safe in the corner takes a red key. -->
  <floor-template id="counting-house" extends="standard" tags="common">
    <rows>
      #############
      #*.P#..m...>#
      #*..R.###...#
      #####.#K##1##
      #.k.m.#.M...#
      #.p.#w###.r.#
      ##Y##..Y..p.#
      #...#..###m##
      #.s.2..w...k#
      #####w####Y##
      #.*.#....#k.#
      #.p.M.@..#..#
      #############
    </rows>
    <piece chars="12" options="mY Ym"/>
  </floor-template>

  <!-- Four tombs stand in a row, each with its own price: a fight, a hard fight, a return trip or a purple key. -->
  <floor-template id="crypt" extends="standard" tags="common">
    <rows>
      #############
      #t#*.*#K#r#>#
      #.#...#.#p#.#
      #U##V##M#m#.#
      #.....m.....#
      ##1#######2##
      #...#s.p#...#
      #.k.m...Y.k.#
      ##w###M###m##
      #...3...4...#
      ##Y##...##w##
      #*.p#.@.#..k#
      #############
    </rows>
    <piece chars="1234" options="mYwY YmYw"/>
  </floor-template>
</data>
