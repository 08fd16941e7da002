<?xml version="1.0" encoding="UTF-8"?>
<data>
  <!-- Two guards hold the gate; each wing sells a gem for two fights you may not afford before the throne. -->
  <floor-template id="throne-room" extends="standard" tags="boss">
    <rows>
      #############
      ####P.>.*####
      ####.....####
      ######.######
      #r.#..Z..#.s#
      #p.#.....#.p#
      #..#.....#..#
      #1####G####2#
      #..#g...g#..#
      #..w.....w..#
      ####.....####
      #####.@.#####
      #############
    </rows>
    <piece chars="12" options="mM Mm"/>
  </floor-template>

  <!-- A long curl leads to the lair; every alcove on the way trades HP now for an easier last fight. -->
  <floor-template id="dragons-hoard" extends="standard" tags="boss">
    <rows>
      #############
      #...m.....31#
      #.#######.###
      #.#P.>.*#.wp#
      #.#.....#.###
      #.###.###.42#
      #.#..Z..#.###
      #.#.....#.Yp#
      #.#.....#w###
      #.###.###...#
      #..m..#.....#
      #######k..@.#
      #############
    </rows>
    <piece chars="12" options="rs sr"/>
    <piece chars="34" options="mM Mm"/>
  </floor-template>

  <!-- The gate is on the far side and a guard waits in each stand: climb both, or climb one and cross the top. -->
  <floor-template id="arena" extends="standard" tags="boss">
    <rows>
      #############
      #rp.1...2.ps#
      #.####G####.#
      #.#.......#.#
      #g#.......#g#
      #.##..Z..##.#
      #.####.####.#
      #3#P.....*#4#
      #.####>####.#
      #..#######..#
      #...........#
      #####.@.k####
      #############
    </rows>
    <piece chars="12" options="wY Yw"/>
    <piece chars="34" options="mM Mm"/>
  </floor-template>

  <!-- The bridge is forced; the two cellars are not, and each can be paid for with a key or a fight. -->
  <floor-template id="last-bridge" extends="standard" tags="boss">
    <rows>
      #############
      #>.*#.....###
      #....Z....###
      #.P.#.....###
      ######...####
      #...###.#####
      #.1.m.#M#.2.#
      #.p.#.#.#.p.#
      ##Y##.#m#...#
      #...#.#.#3#Y#
      #.k.w.......#
      #...#..@..###
      #############
    </rows>
    <piece chars="12" options="rs sr"/>
    <piece chars="3" options="m M"/>
  </floor-template>

  <!-- One guard keeps each cloister; the gem behind him costs a second fight that the gate does not ask for. -->
  <floor-template id="inner-sanctum" extends="standard" tags="boss">
    <rows>
      #############
      #.1.####P..>#
      #.p.####*...#
      ##3######.###
      #...###..Z..#
      #.g.###.....#
      #...###.....#
      ##w####G#####
      #.......Y.g.#
      #.....###..p#
      #.....###.#4#
      #.@.k.w...#2#
      #############
    </rows>
    <piece chars="12" options="rs sr"/>
    <piece chars="34" options="mM Mm"/>
  </floor-template>
</data>
