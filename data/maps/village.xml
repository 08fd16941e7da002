<?xml version="1.0" encoding="UTF-8"?>
<!-- The village, shown whole. A big prop stands on one cell, and "," blocks the other cells that it covers. -->
<data>
  <map id="village" name="Mushroom Village" theme="village">
    <rows>
      ##############################
      ###....######.,,,.#####....###
      ##..,,,...,,,.,,,.......,,,.##
      #...,,,..b,,,m,,,.f,,,o.,,,..#
      #...,,,.k.,,,.,,,.b,,,..,,,..#
      #.o.,3,...,2,l,1,l.,R,..,4,m.#
      #..m.p.l.ffp.ppppeffpf.b.p...#
      #b...ppppppppppppppppppppp..o#
      #..ff..F.S.C.pp@pp.T.lp.,,,..#
      #.k..===...,,,tpp.,,,.p.,,,f.#
      #...,,,,,c.,,,dpw.,,,.p.,,,..#
      #...,,,,,..,O,fpf.,B,mp.,5,b.#
      ##.m,,~,,fppppppppppppppppp.##
      ###........##.b.=vvv=..f...###
      ##############################
    </rows>
    <legend char="1" tile="moss-tower-prop" tower="moss"/>
    <legend char="2" tile="lantern-tower-prop" tower="lantern"/>
    <legend char="3" tile="ember-tower-prop" tower="ember"/>
    <legend char="4" tile="rime-tower-prop" tower="rime"/>
    <legend char="5" tile="endless-tower-prop" tower="endless"/>
    <legend char="e" npc="elder"/>
    <legend char="c" npc="child"/>
    <legend char="S" shop="smith"/>
    <legend char="C" shop="cook"/>
    <legend char="T" shop="tailor"/>
    <legend char="F" shop="friend"/>
    <legend char="t" shop="trainer"/>
    <legend char="," tile="footprint"/>
    <legend char="p" tile="path"/>
    <legend char="f" tile="flowers"/>
    <legend char="m" tile="toadstools"/>
    <legend char="b" tile="bush"/>
    <legend char="=" tile="fence"/>
    <legend char="v" tile="pumpkins"/>
    <legend char="l" tile="street-lamp"/>
    <legend char="w" tile="well"/>
    <legend char="d" tile="training-dummy"/>
    <legend char="o" tile="oak"/>
    <legend char="k" tile="blossom-tree"/>
    <legend char="~" tile="pond"/>
    <legend char="R" tile="red-house"/>
    <legend char="B" tile="blue-house"/>
    <legend char="O" tile="orange-house"/>
  </map>
</data>
