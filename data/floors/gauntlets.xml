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
</data>
