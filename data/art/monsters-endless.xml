<?xml version="1.0" encoding="UTF-8"?>
<!-- The monsters of the Endless Tower: old shapes, in the colours of the night sky. -->
<data>
  <sprite id="star-slime" extends="slime"><swap from="fgGh" to="uvVz"/></sprite>
  <sprite id="star-bat" extends="bat"><swap from="uvVYR" to="abczY"/></sprite>
  <sprite id="star-skeleton" extends="skeleton"><swap from="765RnNt" to="zYyVuvV"/></sprite>
  <sprite id="star-mage" extends="mage"><swap from="abBc6Rp" to="uQPwzYz"/></sprite>
  <sprite id="star-golem" extends="forge-golem"><swap from="DEFOYz" to="uvVYz7"/></sprite>
  <sprite id="star-knight" extends="obsidian-knight"><swap from="12345OoVvw" to="8abBcYyYyz"/></sprite>
  <sprite id="star-wisp" extends="wisp"><swap from="klM" to="vPw"/></sprite>
  <sprite id="star-hound" extends="hellhound"><swap from="qrRpoO" to="9uvVyz"/></sprite>
</data>
