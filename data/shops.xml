<?xml version="1.0" encoding="UTF-8"?>
<data>
  <shop id="cloud-merchant" name="Cloud merchant" sprite="cloud-stall" shared-price="true"
        offers="cloud-attack cloud-defence cloud-health" greeting="Every sale puts my prices up. Choose well!"/>
  <offer id="cloud-attack" name="Whetstone" sprite="sword" price="30" rise="10"><effect stat="patk" add="3"/></offer>
  <offer id="cloud-defence" name="Rivets" sprite="shield" price="30" rise="10"><effect stat="pdef" add="2"/></offer>
  <offer id="cloud-health" name="Cloud milk" sprite="big-potion" price="30" rise="10"><effect stat="hp" add="250"/></offer>

  <shop id="pedlar" name="Pedlar" sprite="pedlar" offers="yellow-key blue-key antidote pickaxe"
        greeting="All honestly found, most of it in this tower."/>
  <offer id="yellow-key" name="Yellow key" sprite="yellow-key" price="15" rise="5"><give item="yellow-key"/></offer>
  <offer id="blue-key" name="Blue key" sprite="blue-key" price="40" rise="10"><give item="blue-key"/></offer>
  <offer id="antidote" name="Antidote" sprite="antidote" price="20" rise="5"><give item="antidote"/></offer>
  <offer id="pickaxe" name="Pickaxe" sprite="pickaxe" price="50" rise="25"><give item="pickaxe"/></offer>

  <!-- Bought in the village, so it lasts. Each tower caps what it counts for. -->
  <shop id="trainer" name="Trainer Morel" sprite="trainer" offers="train-health train-attack train-defence train-mana"
        greeting="What you learn here stays with you. Each tower only lets so much of it in."/>
  <offer id="training" abstract="true" currency="mogu"/>
  <offer id="train-health" extends="training" name="Long runs" sprite="potion" price="15" rise="5">
    <effect stat="max-hp" add="50"/>
  </offer>
  <offer id="train-attack" extends="training" name="Sword drill" sprite="sword" price="25" rise="8">
    <effect stat="patk" add="1"/>
  </offer>
  <offer id="train-defence" extends="training" name="Shield drill" sprite="shield" price="25" rise="8">
    <effect stat="pdef" add="1"/>
  </offer>
  <offer id="train-mana" extends="training" name="Sitting still" sprite="mana-potion" price="20" rise="10">
    <effect stat="max-mp" add="5"/>
  </offer>
</data>
