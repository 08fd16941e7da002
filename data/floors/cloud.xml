<?xml version="1.0" encoding="UTF-8"?>
<data>
  <!-- Between segments: a merchant, one relic of three, and a spring that cures every status. -->
  <floor-template id="cloud-shop" name="Cloud shop" theme="cloud">
    <rows>
      #############
      #####.>.#####
      ###.......###
      ##..a.a.a..##
      #...........#
      #...........#
      #.$.......+.#
      #...........#
      ##.........##
      ###.......###
      ####..@..####
      #####...#####
      #############
    </rows>
    <legend char="a" slot="relic" one-of="true"/>
    <legend char="$" slot="cloud-shop"/>
    <legend char="+" item="spring-water"/>
  </floor-template>

  <item id="spring-water" name="Spring water" sprite="spring" only-if-needed="true" about="Cures every status and refills your MP.">
    <effect stat="poison" set="0"/>
    <effect stat="weaken" set="0"/>
    <effect stat="curse" set="0"/>
    <effect stat="mp" add="1000"/>
  </item>
</data>
