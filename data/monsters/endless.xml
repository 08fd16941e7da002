<?xml version="1.0" encoding="UTF-8"?>
<!-- The monsters of the Endless Stair as they are on its first floor. Its monster curve grows them. -->
<monsters>
  <monster id="star-wisp" name="Star wisp" sprite="star-wisp" hp="36" patk="12" gold="1" exp="1">
    <trait kind="pierce"/>
  </monster>
  <monster id="star-slime" name="Star slime" sprite="star-slime" hp="60" patk="28" pdef="2" gold="1" exp="1"/>
  <monster id="star-bat" name="Star bat" sprite="star-bat" hp="45" patk="32" pdef="3" spd="14" gold="2" exp="2"/>
  <monster id="star-skeleton" name="Star skeleton" sprite="star-skeleton" hp="54" patk="34" pdef="6" gold="2" exp="2"/>
  <monster id="star-mage" name="Star mage" sprite="star-mage" hp="48" patk="24" matk="14" pdef="2" gold="2" exp="2"/>
  <monster id="star-hound" name="Star hound" sprite="star-hound" hp="56" patk="34" pdef="4" gold="3" exp="3">
    <trait kind="multi-strike" times="2"/>
  </monster>
  <monster id="star-golem" name="Star golem" sprite="star-golem" hp="70" patk="36" pdef="9" gold="3" exp="3"/>
  <monster id="star-knight" name="Star knight" sprite="star-knight" hp="70" patk="42" pdef="8" gold="5" exp="5">
    <trait kind="first-strike"/>
  </monster>
  <monster id="void-eye" name="Void Eye" sprite="void-eye" hp="140" patk="44" pdef="6" gold="25" exp="15" mogu="20" boss="true"/>
</monsters>
