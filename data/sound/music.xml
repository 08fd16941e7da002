<?xml version="1.0" encoding="UTF-8"?>
<!-- A loop for each place. A theme names its own; feedback.toml names those of the title and of bosses. -->
<data>
  <!-- The title: a flute setting out at dusk -->
  <sound id="music-title" step="270" echo="22">
    <part instrument="flute" volume="42">
      <notes>
        A4 - D5 E5 F#5 - - - | F#5 E5 D5 - B4 - - - | B4 - D5 - G5 - F#5 D5 | E5 - - - - - . . |
        A4 - D5 E5 F#5 - A5 - | A5 - F#5 - C#5 - - - | D5 - B4 - D5 - G5 F#5 | E5 - - - . . F#5 A5 |
        B5 - - A5 F#5 - D5 - | G5 - - F#5 D5 - B4 - | A4 - D5 - F#5 - A5 - | E5 - - - - - D5 C#5 |
        B4 - D5 - G5 - - F#5 | E5 - - - C#5 - E5 - | D5 - - - - - - - | . . . . . . . . |
      </notes>
    </part>
    <part instrument="harp" volume="24" pan="-35">
      <notes>
        D3 A3 D4 F#4 A4 F#4 D4 A3 | B2 F#3 B3 D4 F#4 D4 B3 F#3 | G3 D4 G4 B4 D5 B4 G4 D4 | A3 E4 A4 C#5 E5 C#5 A4 E4 |
        D3 A3 D4 F#4 A4 F#4 D4 A3 | F#3 C#4 F#4 A4 C#5 A4 F#4 C#4 | G3 D4 G4 B4 D5 B4 G4 D4 | A3 E4 A4 C#5 E5 C#5 A4 E4 |
        B2 F#3 B3 D4 F#4 D4 B3 F#3 | G3 D4 G4 B4 D5 B4 G4 D4 | D3 A3 D4 F#4 A4 F#4 D4 A3 | A3 E4 A4 C#5 E5 C#5 A4 E4 |
        G3 D4 G4 B4 D5 B4 G4 D4 | A3 E4 A4 C#5 E5 C#5 A4 E4 | D3 A3 D4 F#4 A4 F#4 D4 A3 | D3 A3 D4 F#4 A4 F#4 D4 A3 |
      </notes>
    </part>
    <part instrument="pad" volume="9" pan="35">
      <notes>
        F#4+A4 - - - - - - - | D4+F#4 - - - - - - - | B3+D4 - - - - - - - | C#4+E4 - - - - - - - |
        F#4+A4 - - - - - - - | A3+C#4 - - - - - - - | B3+D4 - - - - - - - | C#4+E4 - - - - - - - |
        D4+F#4 - - - - - - - | B3+D4 - - - - - - - | F#4+A4 - - - - - - - | C#4+E4 - - - - - - - |
        B3+D4 - - - - - - - | C#4+E4 - - - - - - - | F#4+A4 - - - - - - - | F#4+A4 - - - - - - - |
      </notes>
    </part>
    <part instrument="bass" volume="26">
      <notes>
        D2 - - - - - - . | B2 - - - - - - . | G2 - - - - - - . | A2 - - - - - - . |
        D2 - - - - - - . | F#2 - - - - - - . | G2 - - - - - - . | A2 - - - - - - . |
        B2 - - - - - - . | G2 - - - - - - . | D2 - - - - - - . | A2 - - - - - - . |
        G2 - - - - - - . | A2 - - - - - - . | D2 - - - - - - . | D2 - - - - - - . |
      </notes>
    </part>
  </sound>
  <!-- The village: a waltz on the green -->
  <sound id="music-village" step="235" echo="12">
    <part instrument="flute" volume="38">
      <notes>
        B4 - D5 G5 - D5 | E5 - G5 E5 - C5 | D5 - B4 G4 A4 B4 | A4 - - - . . |
        B4 - D5 G5 - A5 | G5 - E5 C5 D5 E5 | D5 - A4 F#4 - A4 | G4 - - - . . |
        G5 - F#5 E5 - B4 | C5 - E5 G5 - E5 | D5 - G5 B5 A5 G5 | A5 - - F#5 - D5 |
        E5 - G5 E5 D5 C5 | B4 - D5 B4 A4 G4 | A4 B4 C5 A4 - F#4 | G4 - - - . . |
        . . . . . . | . . . . . . | . . . . . . | . . . . . . |
        . . . . . . | . . . . . . | . . . . . . | . . . . . . |
        G5 - F#5 E5 - B4 | C5 - E5 G5 - E5 | D5 - G5 B5 A5 G5 | A5 - - F#5 - D5 |
        E5 - G5 E5 D5 C5 | B4 - D5 B4 A4 G4 | A4 B4 C5 A4 - F#4 | G4 - - - . . |
      </notes>
    </part>
    <part instrument="marimba" volume="40" pan="35">
      <notes>
        . . . . . . | . . . . . . | . . . . . . | . . . . . . |
        . . . . . . | . . . . . . | . . . . . . | . . . . . . |
        . . . . . . | . . . . . . | . . . . . . | . . . . . . |
        . . . . . . | . . . . . . | . . . . . . | . . . . . . |
        B4 D5 G5 B5 . G5 | E5 G5 C6 G5 . E5 | D5 G5 B5 G5 . D5 | F#5 . A5 D5 . . |
        B4 D5 G5 B5 . G5 | C6 . G5 E5 . G5 | A5 . F#5 D5 E5 F#5 | G5 . D5 G4 . . |
        . . . . . . | . . . . . . | . . . . . . | . . . . . . |
        . . . . . . | . . . . . . | . . . . . . | . . . . . . |
      </notes>
    </part>
    <part instrument="harp" volume="18" pan="-35" times="2">
      <notes>
        . . B3+D4 . D4+G4 . | . . E4+G4 . G4+C5 . | . . B3+D4 . D4+G4 . | . . F#4+A4 . A4+D5 . |
        . . B3+D4 . D4+G4 . | . . E4+G4 . G4+C5 . | . . F#4+A4 . A4+D5 . | . . B3+D4 . D4+G4 . |
        . . G3+B3 . B3+E4 . | . . E4+G4 . G4+C5 . | . . B3+D4 . D4+G4 . | . . F#4+A4 . A4+D5 . |
        . . E4+G4 . G4+C5 . | . . B3+D4 . D4+G4 . | . . F#4+A4 . A4+D5 . | . . B3+D4 . D4+G4 . |
      </notes>
    </part>
    <part instrument="bass" volume="34" times="2">
      <notes>
        G2 - - . . . | C3 - - . . . | G2 - - . . . | D3 - - . . . |
        G2 - - . . . | C3 - - . . . | D3 - - . . . | G2 - - . . . |
        E2 - - . . . | C3 - - . . . | G2 - - . . . | D3 - - . . . |
        C3 - - . . . | G2 - - . . . | D3 - - . . . | G2 - - . . . |
      </notes>
    </part>
  </sound>
  <!-- Moss Tower: drips on old stone -->
  <sound id="music-moss" step="250" echo="25">
    <part instrument="marimba" volume="55" pan="15">
      <notes>
        A4 . C5 D5 E5 . . G5 | E5 . D5 C5 A4 . . . | A4 . C5 . F5 . E5 C5 | D5 . . . G4 . . . |
        A4 . C5 D5 E5 . . G5 | A5 . G5 E5 C5 . . . | D5 . C5 . A4 . C5 . | B4 . . . E4 . . . |
        . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . . |
        . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . . |
      </notes>
    </part>
    <part instrument="flute" volume="34">
      <notes>
        . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . . |
        . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . . |
        A5 - - - G5 - F5 - | G5 - - - D5 - - - | E5 - - D5 C5 - A4 - | E5 - - - G5 - - - |
        A5 - - G5 F5 - C5 - | D5 - - - B4 - G4 - | A4 - - - - - - - | . . . . . . . . |
      </notes>
    </part>
    <part instrument="harp" volume="20" pan="-35">
      <notes>
        . E4 A4 . C5 . A4 . | . E4 A4 . C5 . A4 . | . C4 F4 . A4 . F4 . | . D4 G4 . B4 . G4 . |
        . E4 A4 . C5 . A4 . | . E4 A4 . C5 . A4 . | . C4 F4 . A4 . F4 . | . B3 E4 . G4 . E4 . |
        . C4 F4 . A4 . F4 . | . D4 G4 . B4 . G4 . | . E4 A4 . C5 . A4 . | . G3 C4 . E4 . C4 . |
        . C4 F4 . A4 . F4 . | . D4 G4 . B4 . G4 . | . E4 A4 . C5 . A4 . | . E4 A4 . C5 . A4 . |
      </notes>
    </part>
    <part instrument="bass" volume="34">
      <notes>
        A2 - - . . . E3 . | A2 - - . . . E3 . | F2 - - . . . C3 . | G2 - - . . . D3 . |
        A2 - - . . . E3 . | A2 - - . . . E3 . | F2 - - . . . C3 . | E2 - - . . . B2 . |
        F2 - - . . . C3 . | G2 - - . . . D3 . | A2 - - . . . E3 . | C3 - - . . . G3 . |
        F2 - - . . . C3 . | G2 - - . . . D3 . | A2 - - . . . E3 . | A2 - - . . . E3 . |
      </notes>
    </part>
    <part instrument="brush" volume="9" pan="40" times="16" notes=". . C8 . . . C8 G8"/>
  </sound>
  <!-- Ember Tower: hammers in a forge -->
  <sound id="music-ember" step="205" echo="12">
    <part instrument="reed" volume="32">
      <notes>
        D4 - . D4 F4 - A4 - | G4 F4 E4 F4 D4 - . . | D4 - . F4 Bb4 - A4 F4 | G4 - - - E4 - . . |
        D4 - . D4 F4 - A4 - | D5 - C5 A4 F4 - A4 - | Bb4 - A4 G4 D4 - G4 - | A4 - - - - - . . |
        D5 - - F5 D5 - Bb4 - | C5 - - E5 C5 - G4 - | A4 - D5 - F5 - E5 D5 | C5 - - - A4 - . . |
        Bb4 - D5 - G5 - F5 D5 | F5 - - D5 Bb4 - D5 - | E5 - - - C#5 - - - | A4 - - - . . . . |
      </notes>
    </part>
    <part instrument="bass" volume="32">
      <notes>
        D2 . D2 D3 . D2 A2 . | D2 . D2 D3 . D2 A2 . | Bb2 . Bb2 Bb3 . Bb2 F3 . | C3 . C3 C4 . C3 G3 . |
        D2 . D2 D3 . D2 A2 . | D2 . D2 D3 . D2 A2 . | G2 . G2 G3 . G2 D3 . | A2 . A2 A3 . A2 E3 . |
        Bb2 . Bb2 Bb3 . Bb2 F3 . | C3 . C3 C4 . C3 G3 . | D2 . D2 D3 . D2 A2 . | F2 . F2 F3 . F2 C3 . |
        G2 . G2 G3 . G2 D3 . | Bb2 . Bb2 Bb3 . Bb2 F3 . | A2 . A2 A3 . A2 E3 . | A2 . A2 A3 . A2 E3 . |
      </notes>
    </part>
    <part instrument="pad" volume="8" pan="-35">
      <notes>
        F3+A3 - - - - - - - | F3+A3 - - - - - - - | D4+F4 - - - - - - - | E4+G4 - - - - - - - |
        F3+A3 - - - - - - - | F3+A3 - - - - - - - | Bb3+D4 - - - - - - - | C#4+E4 - - - - - - - |
        D4+F4 - - - - - - - | E4+G4 - - - - - - - | F3+A3 - - - - - - - | A3+C4 - - - - - - - |
        Bb3+D4 - - - - - - - | D4+F4 - - - - - - - | C#4+E4 - - - - - - - | C#4+E4 - - - - - - - |
      </notes>
    </part>
    <part instrument="drum" volume="40" times="16" notes="D3 . . D3 . . A2 ."/>
    <part instrument="chime" volume="10" pan="50" times="8" notes=". . . . A6 . . . | . . . . A6 . . A6"/>
  </sound>
  <!-- Rime Tower: a music box under the ice -->
  <sound id="music-rime" step="320" echo="35">
    <part instrument="bell" volume="36" pan="20">
      <notes>
        B5 . . G5 . E5 | G5 . . E6 . . | D6 . B5 G5 . B5 | A5 . . . . . |
        B5 . . G5 . B5 | E6 . D6 C6 . G5 | A5 . C6 E6 . C6 | B5 . . F#5 . . |
        E6 . . G6 . E6 | F#6 . . D6 . A5 | B5 . D6 G6 . D6 | E6 . . B5 . . |
        C6 . B5 A5 . E5 | F#5 . B5 D6 . F#5 | E5 . . . . . | . . . . . . |
      </notes>
    </part>
    <part instrument="harp" volume="19" pan="-35">
      <notes>
        E3 B3 E4 G4 E4 B3 | C4 G4 C5 E5 C5 G4 | G3 D4 G4 B4 G4 D4 | D4 A4 D5 F#5 D5 A4 |
        E3 B3 E4 G4 E4 B3 | C4 G4 C5 E5 C5 G4 | A3 E4 A4 C5 A4 E4 | B3 F#4 B4 D5 B4 F#4 |
        C4 G4 C5 E5 C5 G4 | D4 A4 D5 F#5 D5 A4 | G3 D4 G4 B4 G4 D4 | E3 B3 E4 G4 E4 B3 |
        A3 E4 A4 C5 A4 E4 | B3 F#4 B4 D5 B4 F#4 | E3 B3 E4 G4 E4 B3 | E3 B3 E4 G4 E4 B3 |
      </notes>
    </part>
    <part instrument="pad" volume="13">
      <notes>
        E3+B3 - - - - - | C3+G3 - - - - - | G3+D4 - - - - - | D3+A3 - - - - - |
        E3+B3 - - - - - | C3+G3 - - - - - | A2+E3 - - - - - | B2+F#3 - - - - - |
        C3+G3 - - - - - | D3+A3 - - - - - | G3+D4 - - - - - | E3+B3 - - - - - |
        A2+E3 - - - - - | B2+F#3 - - - - - | E3+B3 - - - - - | E3+B3 - - - - - |
      </notes>
    </part>
  </sound>
  <!-- The endless tower: stairs that go on rising -->
  <sound id="music-endless" step="225" echo="38">
    <part instrument="flute" volume="32">
      <notes>
        G5 - - - - - Eb5 - | C5 - - - - - Eb5 - | Bb5 - - - G5 - - - | F5 - - - - - . . |
        G5 - - - - - C6 - | Eb6 - - - C6 - - - | Ab5 - - - G5 - F5 - | G5 - - - - - . . |
        Eb5 - - - Ab5 - - - | F5 - - - Bb5 - - - | G5 - - - C6 - D6 - | Eb6 - - - Bb5 - - - |
        C6 - - - Ab5 - F5 - | Eb5 - - - Ab5 - C6 - | D6 - - - Bb5 - F5 - | G5 - - - - - . . |
      </notes>
    </part>
    <part instrument="chime" volume="22" pan="-50">
      <notes>
        C4 Eb4 G4 C5 G4 C5 Eb5 G5 | Ab3 C4 Eb4 Ab4 Eb4 Ab4 C5 Eb5 | Eb4 G4 Bb4 Eb5 Bb4 Eb5 G5 Bb5 | Bb3 D4 F4 Bb4 F4 Bb4 D5 F5 |
        C4 Eb4 G4 C5 G4 C5 Eb5 G5 | Ab3 C4 Eb4 Ab4 Eb4 Ab4 C5 Eb5 | F4 Ab4 C5 F5 C5 F5 Ab5 C6 | G3 Bb3 D4 G4 D4 G4 Bb4 D5 |
        Ab3 C4 Eb4 Ab4 Eb4 Ab4 C5 Eb5 | Bb3 D4 F4 Bb4 F4 Bb4 D5 F5 | C4 Eb4 G4 C5 G4 C5 Eb5 G5 | Eb4 G4 Bb4 Eb5 Bb4 Eb5 G5 Bb5 |
        F4 Ab4 C5 F5 C5 F5 Ab5 C6 | Ab3 C4 Eb4 Ab4 Eb4 Ab4 C5 Eb5 | Bb3 D4 F4 Bb4 F4 Bb4 D5 F5 | G3 Bb3 D4 G4 D4 G4 Bb4 D5 |
      </notes>
    </part>
    <part instrument="pad" volume="15" pan="20">
      <notes>
        C3+G3 - - - - - - - | Ab2+Eb3 - - - - - - - | Eb3+Bb3 - - - - - - - | Bb2+F3 - - - - - - - |
        C3+G3 - - - - - - - | Ab2+Eb3 - - - - - - - | F3+C4 - - - - - - - | G2+D3 - - - - - - - |
        Ab2+Eb3 - - - - - - - | Bb2+F3 - - - - - - - | C3+G3 - - - - - - - | Eb3+Bb3 - - - - - - - |
        F3+C4 - - - - - - - | Ab2+Eb3 - - - - - - - | Bb2+F3 - - - - - - - | G2+D3 - - - - - - - |
      </notes>
    </part>
  </sound>
  <!-- The library: a minuet by candlelight -->
  <sound id="music-library" step="290" echo="15">
    <part instrument="reed" volume="27" pan="15">
      <notes>
        C5 - A4 C5 F5 - | E5 - D5 C5 - . | D5 - F5 A5 G5 F5 | E5 - - C5 - . |
        D5 - Bb4 D5 F5 - | C5 - A4 F4 - A4 | Bb4 - D5 G5 F5 D5 | E5 - - - . . |
        A5 - G5 F5 - C5 | G5 - F5 E5 - C5 | F5 - E5 D5 - A4 | C5 - - E5 - . |
        F5 - D5 Bb4 C5 D5 | E5 - C5 G4 A4 Bb4 | A4 - - - - - | . . . . . . |
      </notes>
    </part>
    <part instrument="harp" volume="25" pan="-35">
      <notes>
        F3 C4 A4 C4 F4 C4 | C3 G3 E4 G3 C4 G3 | D3 A3 F4 A3 D4 A3 | A3 E4 C5 E4 A4 E4 |
        Bb3 F4 D5 F4 Bb4 F4 | F3 C4 A4 C4 F4 C4 | G3 D4 Bb4 D4 G4 D4 | C3 G3 E4 G3 C4 G3 |
        F3 C4 A4 C4 F4 C4 | C3 G3 E4 G3 C4 G3 | D3 A3 F4 A3 D4 A3 | A3 E4 C5 E4 A4 E4 |
        Bb3 F4 D5 F4 Bb4 F4 | C3 G3 E4 G3 C4 G3 | F3 C4 A4 C4 F4 C4 | F3 C4 A4 C4 F4 C4 |
      </notes>
    </part>
    <part instrument="bass" volume="26">
      <notes>
        F2 - - - - . | C3 - - - - . | D2 - - - - . | A2 - - - - . |
        Bb2 - - - - . | F2 - - - - . | G2 - - - - . | C3 - - - - . |
        F2 - - - - . | C3 - - - - . | D2 - - - - . | A2 - - - - . |
        Bb2 - - - - . | C3 - - - - . | F2 - - - - . | F2 - - - - . |
      </notes>
    </part>
  </sound>
  <!-- The cloud shop: a rest in the sun -->
  <sound id="music-cloud" step="300" echo="32">
    <part instrument="bell" volume="34" pan="35">
      <notes>
        E5 . G5 . B5 . . G5 | A5 . F#5 . D5 . . . | E5 . G5 . C6 . B5 G5 | A5 . . . D6 . . . |
        B5 . G5 . E5 . G5 . | A5 . C6 . E6 . C6 . | D6 . . B5 G5 . A5 . | G5 . . . . . . . |
      </notes>
    </part>
    <part instrument="harp" volume="20" pan="-35">
      <notes>
        C4 G4 C5 E5 G5 . . . | D4 A4 D5 F#5 A5 . . . | C4 G4 C5 E5 G5 . . . | D4 A4 D5 F#5 A5 . . . |
        E4 B4 E5 G5 B5 . . . | F4 C5 F5 A5 C6 . . . | G3 D4 G4 B4 D5 . . . | G3 D4 G4 B4 D5 . . . |
      </notes>
    </part>
    <part instrument="pad" volume="11">
      <notes>
        C3+E3+G3 - - - - - - - | D3+F#3+A3 - - - - - - - | C3+E3+G3 - - - - - - - | D3+F#3+A3 - - - - - - - |
        E3+G3+B3 - - - - - - - | F3+A3+C4 - - - - - - - | G3+B3+D4 - - - - - - - | G3+B3+D4 - - - - - - - |
      </notes>
    </part>
  </sound>
  <!-- The cave: water in the dark -->
  <sound id="music-cave" step="400" echo="45">
    <part instrument="marimba" volume="50" pan="-35">
      <notes>
        F#4 . . B4 . . . . | D5 . C#5 . B4 . . . | . . D5 . B4 . G4 . | A4 . . . F#4 . . . |
        F#4 . . B4 . . D5 . | F#5 . E5 . D5 . . . | E5 . . B4 . . G4 . | C#5 . . . . . . . |
      </notes>
    </part>
    <part instrument="pad" volume="14">
      <notes>
        B2+F#4 - - - - - - - | B2+F#4 - - - - - - - | G2+D4 - - - - - - - | F#2+C#4 - - - - - - - |
        B2+F#4 - - - - - - - | B2+F#4 - - - - - - - | E3+B4 - - - - - - - | F#2+C#4 - - - - - - - |
      </notes>
    </part>
    <part instrument="chime" volume="11" pan="70" times="2">
      <notes>
        . . . . . . B6 . | . . . . . . . . | . F#6 . . . . . . | . . . . . . C#7 . |
      </notes>
    </part>
    <part instrument="drum" volume="26" times="8" notes="B2 . . . . . . ."/>
  </sound>
  <!-- A boss -->
  <sound id="music-boss" step="165" echo="10">
    <part instrument="horn" volume="36">
      <notes>
        E4 - . E4 G4 - B4 - | A4 G4 F#4 G4 E4 - . . | E4 - . G4 C5 - B4 G4 | A4 - F#4 - D4 - . . |
        E4 - . E4 G4 - B4 - | E5 - D5 B4 G4 - B4 - | C5 - B4 - G4 - E4 - | F#4 - - - D#4 - - - |
        A4 - - C5 E5 - - - | D5 C5 B4 C5 A4 - . . | G4 - - B4 E5 - - - | G5 F#5 E5 D5 B4 - . . |
        C5 - E5 - G5 - E5 - | D5 - F#5 - A5 - F#5 - | F#5 - - - D#5 - - - | B4 - B4 . B4 - . . |
      </notes>
    </part>
    <part instrument="bass" volume="34">
      <notes>
        E2 E2 E3 E2 E2 E3 E2 B2 | E2 E2 E3 E2 E2 E3 E2 B2 | C2 C2 C3 C2 C2 C3 C2 G2 | D2 D2 D3 D2 D2 D3 D2 A2 |
        E2 E2 E3 E2 E2 E3 E2 B2 | E2 E2 E3 E2 E2 E3 E2 B2 | C2 C2 C3 C2 C2 C3 C2 G2 | B2 B2 B3 B2 B2 B3 B2 F#3 |
        A2 A2 A3 A2 A2 A3 A2 E3 | A2 A2 A3 A2 A2 A3 A2 E3 | E2 E2 E3 E2 E2 E3 E2 B2 | E2 E2 E3 E2 E2 E3 E2 B2 |
        C2 C2 C3 C2 C2 C3 C2 G2 | D2 D2 D3 D2 D2 D3 D2 A2 | B2 B2 B3 B2 B2 B3 B2 F#3 | B2 B2 B3 B2 B2 B3 B2 F#3 |
      </notes>
    </part>
    <part instrument="harp" volume="14" pan="-35">
      <notes>
        . G3+B3 . G3+B3 . G3+B3 . B3+E4 | . G3+B3 . G3+B3 . G3+B3 . B3+E4 | . E4+G4 . E4+G4 . E4+G4 . G4+C5 | . F#4+A4 . F#4+A4 . F#4+A4 . A4+D5 |
        . G3+B3 . G3+B3 . G3+B3 . B3+E4 | . G3+B3 . G3+B3 . G3+B3 . B3+E4 | . E4+G4 . E4+G4 . E4+G4 . G4+C5 | . D#4+F#4 . D#4+F#4 . D#4+F#4 . F#4+B4 |
        . C4+E4 . C4+E4 . C4+E4 . E4+A4 | . C4+E4 . C4+E4 . C4+E4 . E4+A4 | . G3+B3 . G3+B3 . G3+B3 . B3+E4 | . G3+B3 . G3+B3 . G3+B3 . B3+E4 |
        . E4+G4 . E4+G4 . E4+G4 . G4+C5 | . F#4+A4 . F#4+A4 . F#4+A4 . A4+D5 | . D#4+F#4 . D#4+F#4 . D#4+F#4 . F#4+B4 | . D#4+F#4 . D#4+F#4 . D#4+F#4 . F#4+B4 |
      </notes>
    </part>
    <part instrument="drum" volume="46" times="16" notes="E3 . . E3 E3 . . ."/>
    <part instrument="brush" volume="26" pan="25" times="8" notes=". . C8 . . . C8 . | . . C8 . . C8 C8 C8"/>
  </sound>
</data>
