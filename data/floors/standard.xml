<?xml version="1.0" encoding="UTF-8"?>
<data>
  <!-- The legend that generated floors share. Built in: # wall, . floor, @ arrival, > stairs up.
       Digits are left free for pieces: one option is drawn per floor, and its i-th character
       replaces every cell that holds the i-th of the piece's chars. -->
  <floor-template id="standard" abstract="true">
    <legend char="w" slot="weak"/>                  <!-- a cheap monster -->
    <legend char="m" slot="monster"/>               <!-- an ordinary monster -->
    <legend char="M" slot="strong"/>                <!-- costly now, fair two floors later -->
    <legend char="V" slot="warden"/>                <!-- worth coming back for, four or five floors later -->
    <legend char="Z" slot="boss"/>                  <!-- drawn 2x2, so leave room around it -->
    <legend char="g" slot="monster"/>               <!-- a gate's guard -->
    <legend char="G" tile="gate" opens-after="g"/>  <!-- opens when every g on the floor is beaten -->

    <legend char="r" slot="attack-gem"/>            <!-- raises attack -->
    <legend char="s" slot="defence-gem"/>           <!-- raises defence -->
    <legend char="*" slot="gem"/>                   <!-- any gem -->
    <legend char="p" slot="potion"/>                <!-- one potion unit -->
    <legend char="P" slot="big-potion"/>            <!-- two potion units -->
    <legend char="c" slot="chest"/>                 <!-- a chest -->
    <legend char="x" slot="extra"/>                 <!-- a tool, mana, an antidote or gold -->
    <legend char="t" slot="treasure"/>              <!-- permanent loot -->
    <legend char="n" slot="visitor"/>               <!-- an NPC or pedlar; blocks its cell, so put it in a nook -->

    <legend char="k" slot="key"/>                   <!-- two or three a floor, most of them yellow keys -->
    <legend char="K" item="blue-key"/>              <!-- about one floor in three -->
    <legend char="q" item="red-key"/>               <!-- rare, and always deep -->
    <legend char="Y" tile="yellow-door"/>           <!-- usually one more than the floor has keys -->
    <legend char="B" tile="blue-door"/>             <!-- guards a real prize or a big short cut -->
    <legend char="R" tile="red-door"/>              <!-- guards two gems and a big potion -->
    <legend char="U" tile="purple-door"/>           <!-- guards permanent loot -->
  </floor-template>
</data>
