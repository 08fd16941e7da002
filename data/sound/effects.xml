<?xml version="1.0" encoding="UTF-8"?>
<!-- Effects. feedback.toml says when each is heard. -->
<data>
  <sound id="step" step="20">
    <part instrument="brush" volume="22" notes="G5"/>
    <part instrument="drum" volume="12" notes="G3"/>
  </sound>
  <sound id="stairs" step="65">
    <part instrument="marimba" volume="55" notes="C4 E4 G4 C5"/>
    <part instrument="brush" volume="18" notes="C6 D6 E6 F6"/>
  </sound>
  <sound id="warp" step="45" echo="25">
    <part instrument="rise" volume="30" notes="C5 G5 C6 G6"/>
    <part instrument="wind" volume="18" notes="C7 - -"/>
  </sound>
  <sound id="door" step="45">
    <part instrument="brush" volume="60" notes="C8 . G6"/>
    <part instrument="drum" volume="60" notes=". . A3"/>
    <part instrument="wind" volume="35" notes=". C5 - -"/>
  </sound>
  <sound id="dig" step="55">
    <part instrument="crash" volume="75" notes="C6 . G5 C5"/>
    <part instrument="drum" volume="80" notes="E3 - C3"/>
  </sound>
  <sound id="conjure" step="50">
    <part instrument="wind" volume="35" notes="G6 - -"/>
    <part instrument="chime" volume="28" notes=". B5 F#6"/>
  </sound>
  <sound id="hit" step="35">
    <part instrument="crash" volume="55" notes="C8"/>
    <part instrument="drum" volume="70" notes="D4 -"/>
  </sound>
  <sound id="kill" step="45">
    <part instrument="crash" volume="65" notes="E8 . C7"/>
    <part instrument="drum" volume="80" notes="D4 - G3 -"/>
    <part instrument="fall" volume="20" notes=". . G4 -"/>
  </sound>
  <sound id="hurt" step="50">
    <part instrument="fall" volume="50" notes="A3 - -"/>
    <part instrument="crash" volume="45" notes="G6"/>
  </sound>
  <sound id="alert" step="55">
    <part instrument="blip" volume="38" notes="E5 A#5 -"/>
  </sound>
  <sound id="boss" step="150" echo="20">
    <part instrument="horn" volume="36" notes="E2+B2+E3 - . F2+C3+F3 E2+B2+E3 - - -"/>
    <part instrument="drum" volume="80" notes="E3 - . E3 C3 - - -"/>
    <part instrument="crash" volume="35" notes=". . . . C6 - - -"/>
  </sound>
  <sound id="boss-kill" step="90" echo="20">
    <part instrument="crash" volume="75" notes="C8 C7 G6 C6 -"/>
    <part instrument="drum" volume="80" notes="D4 A3 E3 C3 -"/>
    <part instrument="horn" volume="28" notes=". . . . . G4 C5 E5 C5+G5 - - -"/>
  </sound>
  <sound id="key" step="45">
    <part instrument="chime" volume="42" notes="A6 E6 A6+C#7"/>
  </sound>
  <sound id="item" step="55">
    <part instrument="harp" volume="55" notes="G4 D5 G5"/>
  </sound>
  <sound id="gem" step="42" echo="20">
    <part instrument="chime" volume="42" notes="E5 B5 E6 G#6"/>
  </sound>
  <sound id="heal" step="55">
    <part instrument="rise" volume="40" notes="C4 E4 A4 -"/>
  </sound>
  <sound id="coin" step="45">
    <part instrument="chime" volume="24" notes=". . D6 A6"/>
  </sound>
  <sound id="ail" step="85">
    <part instrument="fall" volume="34" notes=". D#5 C5 F#4 -"/>
  </sound>
  <sound id="level-up" step="75" echo="20">
    <part instrument="blip" volume="40" notes=". . C5 E5 G5 A5 G5 C6 - -"/>
    <part instrument="harp" volume="35" notes=". . C4 . G4 . . C4+E4+G4 - -"/>
  </sound>
  <sound id="cast" step="40" echo="30">
    <part instrument="chime" volume="34" notes="D5 F5 A5 C6 E6 A6"/>
    <part instrument="wind" volume="25" notes="C7 - - -"/>
  </sound>
  <sound id="talk" step="45">
    <part instrument="marimba" volume="40" notes="A4 D5 B4"/>
  </sound>
  <sound id="trade" step="55">
    <part instrument="chime" volume="36" notes="G6 E6 . C6+G6 -"/>
    <part instrument="brush" volume="30" notes="C8 C8"/>
  </sound>
  <sound id="equip" step="50">
    <part instrument="brush" volume="55" notes="G7 . C8"/>
    <part instrument="marimba" volume="45" notes="D4 . A4"/>
  </sound>
  <sound id="reward" step="95" echo="20">
    <part instrument="bell" volume="34" notes="G5 B5 D6 B5+G6 - -"/>
  </sound>
  <sound id="enter" step="115" echo="18">
    <part instrument="horn" volume="34" notes="D4 A4 G4 A4+D5 - -"/>
    <part instrument="drum" volume="50" notes="D3 . . D3"/>
  </sound>
  <sound id="win" step="125" echo="18">
    <part instrument="horn" volume="40" notes="G4 C5 E5 G5 - E5 F5 A5 - G5 B5 C6 - - - -"/>
    <part instrument="harp" volume="26" notes="C4+E4 . . C4+G4 . . F4+A4 . . G4+D5 . C4+G4+E5 - - - -"/>
    <part instrument="bass" volume="42" notes="C3 - - E3 - - F3 - - G3 - C3 - - - -"/>
  </sound>
  <sound id="lose" step="230" echo="22">
    <part instrument="reed" volume="38" notes="E5 C5 B4 G#4 A4 - - -"/>
    <part instrument="bass" volume="40" notes="A2 - E2 - A2 - - -"/>
  </sound>
  <sound id="undo" step="40">
    <part instrument="marimba" volume="42" notes="A5 E5 C5"/>
  </sound>
  <sound id="refuse" step="60">
    <part instrument="blip" volume="42" notes="D3 . A#2 -"/>
  </sound>
  <sound id="open" step="35">
    <part instrument="marimba" volume="30" notes="D5 A5"/>
  </sound>
  <sound id="close" step="35">
    <part instrument="marimba" volume="26" notes="A5 D5"/>
  </sound>
  <sound id="cursor" step="15">
    <part instrument="marimba" volume="26" notes="E5"/>
  </sound>
</data>
