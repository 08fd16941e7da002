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
</data>
