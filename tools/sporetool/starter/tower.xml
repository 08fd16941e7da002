<?xml version="1.0" encoding="UTF-8"?>
<!-- A tower of one floor. Edit and save while the game runs, and it changes at once. -->
<data xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="schema/sporespire.xsd">
  <!-- A slime in all but what it lists. -->
  <monster id="my-slime" name="Stout slime" extends="slime" hp="150%">
    <trait kind="first-strike"/>
  </monster>

  <item id="my-tonic" name="Home brew" sprite="potion">
    <effect stat="hp" add="75"/>
  </item>

  <!-- Built in: # wall, . floor, @ arrival, > stairs up. -->
  <floor-template id="my-floor">
    <rows>
      #########
      #@..a..k#
      #.#####Y#
      #t#>..b.#
      #########
    </rows>
    <legend char="a" monster="slime"/>
    <legend char="b" monster="my-slime"/>
    <legend char="k" item="yellow-key"/>
    <legend char="t" item="my-tonic"/>
    <legend char="Y" tile="yellow-door"/>
  </floor-template>

  <tower id="my-tower" name="My tower">
    <par hp="1000" patk="10" pdef="10"/>
    <floor template="my-floor"/>
  </tower>
</data>
