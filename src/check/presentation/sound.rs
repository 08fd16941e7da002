//! Checks whether every sound can be read, keeps time and stays within the synthesiser's limits.

use std::collections::HashSet;

use crate::check::report::report;
use crate::content::music::{self, NotationError, NotationErrorKind, Phrase};
use crate::content::{Data, Part, SoundData, limits};
use crate::grid::Pos;
use crate::xdata::{Code, Diagnostic, Place, quoted};

pub fn check(data: &Data, found: &mut Vec<Diagnostic>) {
    for instrument in data.instruments.iter().filter(|instrument| !instrument.harmonics.is_empty()) {
        let place = data.place(instrument.id).field("harmonics");
        if instrument.harmonics.len() > limits::HARMONICS {
            let message = format!("an instrument has at most {} harmonics", limits::HARMONICS);
            report(found, Code::Limit, place, message, "drop the highest");
        } else if instrument.harmonics.iter().all(|&strength| strength == 0) {
            let help = "raise one, or leave `harmonics` out for noise";
            report(found, Code::OutOfRange, place, "every harmonic is 0, so it makes no sound", help);
        }
    }
    let of_scenes = data.feedback.iter().flat_map(|feedback| [feedback.title_music, feedback.boss_music]);
    let music: HashSet<_> = data.themes.iter().map(|theme| theme.music).chain(of_scenes).flatten().collect();
    for sound in data.sounds.iter() {
        let (place, before) = (data.place(sound.id).field("part"), found.len());
        if !(1..=limits::PARTS).contains(&sound.part.len()) {
            let message =
                format!("a sound has 1 to {} parts, and this has {}", limits::PARTS, sound.part.len());
            report(found, Code::Limit, place, message, "give each instrument one part");
            continue;
        }
        let parts = sound.part.iter().enumerate();
        let phrases: Vec<_> =
            parts.filter_map(|(index, part)| read(part, place.item(index), found)).collect();
        if found.len() == before {
            check_length_and_voices(data, sound, &phrases, music.contains(&sound.id), found);
        }
    }
}

fn read(part: &Part, place: Place, found: &mut Vec<Diagnostic>) -> Option<Phrase> {
    let NotationError { at, kind } = match music::parse(&part.notes) {
        Ok(phrase) => return Some(phrase),
        Err(error) => error,
    };
    let (message, help) = match kind {
        NotationErrorKind::Empty => ("this part has no notes".into(), "write some, as in `C4 E4 G4 -`"),
        NotationErrorKind::NotANote(word) => (
            format!("{} is not a note", quoted(&word)),
            "write a letter from A to G, then `#` or `b` if need be, then an octave from 0 to 8, as in `F#4`",
        ),
        NotationErrorKind::NothingToHold => {
            ("`-` holds a note, but none is sounding".into(), "write `.` for a rest")
        }
        NotationErrorKind::UnevenBar(steps, first) => (
            format!("this bar has {steps} steps, but the first has {first}"),
            "give every bar as many words, with `-` to hold a note and `.` to rest",
        ),
    };
    let (above, left) = part.notes[..at].rsplit_once('\n').unwrap_or(("", &part.notes[..at]));
    let [x, y] = [left.chars().count(), above.lines().count()].map(|count| count.try_into().unwrap_or(0));
    found.push(Diagnostic::new(Code::WrongType, place.field("notes").cell(Pos::new(x, y)), message, help));
    None
}

fn check_length_and_voices(
    data: &Data,
    sound: &SoundData,
    phrases: &[Phrase],
    loops: bool,
    found: &mut Vec<Diagnostic>,
) {
    let (place, parts) = (data.place(sound.id), sound.part.iter().zip(phrases));
    let notes: usize = parts.clone().map(|(part, phrase)| part.times as usize * phrase.notes.len()).sum();
    let lengths = parts.map(|(part, phrase)| u64::from(part.times) * phrase.steps);
    let longest = lengths.clone().max().unwrap_or(0);
    let seconds = (longest * u64::from(sound.step)).div_ceil(1000);
    if notes > limits::NOTES || seconds > limits::SECONDS {
        let message = format!(
            "it has {notes} notes and lasts {seconds} seconds, and the limits are {} and {}",
            limits::NOTES,
            limits::SECONDS
        );
        return report(found, Code::Limit, place, message, "shorten it: music loops by itself");
    }
    for (index, steps) in lengths.enumerate().filter(|&(_, steps)| loops && steps != longest) {
        let message = format!("this part lasts {steps} steps, but the loop lasts {longest}");
        let help = "repeat it with `times`, or fill it out with rests";
        report(found, Code::Conflict, place.field("part").item(index), message, help);
    }
    let voices = most_voices(data, sound, phrases, loops.then_some(longest)).unwrap_or(0);
    if voices > limits::VOICES {
        let message = format!("{voices} of its notes sound at once, and the limit is {}", limits::VOICES);
        report(
            found,
            Code::Limit,
            place,
            message,
            "use smaller chords, or shorten an instrument's `release`",
        );
    }
}

/// The most notes that are heard at once. In a loop of `loop_steps`, notes that are dying away overlap its start.
/// `None` if an instrument is missing.
fn most_voices(data: &Data, sound: &SoundData, phrases: &[Phrase], loop_steps: Option<u64>) -> Option<usize> {
    let millis = |steps: u64| steps * u64::from(sound.step);
    let period = loop_steps.map_or(u64::MAX, |steps| millis(steps).max(1));
    let (mut heard, mut changes) = (0, Vec::new());
    for (part, phrase) in sound.part.iter().zip(phrases) {
        let release = data.get(part.instrument)?.release.unsigned_abs();
        for offset in (0..part.times).map(|repeat| u64::from(repeat) * phrase.steps) {
            for note in &phrase.notes {
                let end = millis(offset + note.steps.end) + release;
                heard += (end / period) as isize;
                changes.extend([(millis(offset + note.steps.start), 1), (end % period, -1)]);
            }
        }
    }
    changes.sort_unstable();
    let mut most = 0;
    for (_, change) in changes {
        heard += change;
        most = most.max(heard);
    }
    Some(most.unsigned_abs())
}
