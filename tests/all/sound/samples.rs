//! What comes out of the mixer.

use std::sync::Arc;

use sporespire::audio::{Frame, Mixer, RATE, Score, Volumes};
use sporespire::content::Data;

use crate::support::data_xml;

const FULL: Volumes = Volumes { music: 100, effects: 100 };
const SECOND: usize = RATE as usize;
/// A pure tone of 110 Hz changes so slowly that any click stands out.
const TONES: &str = r#"<instrument id="pure" harmonics="100" sustain="100" release="20"/>
    <sound id="hum" step="333"><part instrument="pure" notes="A2"/></sound>
    <sound id="drone" step="217" echo="30"><part instrument="pure" volume="60" notes="E2 . G2"/></sound>
    <sound id="tune" step="1000"><part instrument="pure" pan="-100" notes="A4 . C#6 -"/></sound>"#;

fn score(data: &Data, id: &str) -> Arc<Score> {
    Arc::new(Score::new(data, data.sounds.find(id).unwrap()).unwrap())
}

fn render(mixer: &mut Mixer, frames: usize) -> Vec<Frame> {
    let mut out = vec![[0.0; 2]; frames];
    for chunk in out.chunks_mut(1024) {
        mixer.fill(chunk);
    }
    out
}

fn peak(frames: &[Frame]) -> f32 {
    frames
        .as_flattened()
        .iter()
        .inspect(|sample| assert!(sample.is_finite()))
        .fold(0.0, |a, b| b.abs().max(a))
}

#[test]
fn notes_have_their_pitch_time_and_side() {
    let mut mixer = Mixer::new(FULL);
    mixer.play(score(&data_xml(TONES), "tune"));
    let out = render(&mut mixer, 5 * SECOND);
    let cycles = |second: usize| {
        out[second * SECOND..][..SECOND]
            .windows(2)
            .filter(|pair| pair[0][0] <= 0.0 && pair[1][0] > 0.0)
            .count()
    };
    assert!(cycles(0).abs_diff(440) <= 1 && cycles(2).abs_diff(1109) <= 1 && cycles(3).abs_diff(1109) <= 1);
    assert_eq!(peak(&out[SECOND * 11 / 10..2 * SECOND]), 0.0);
    assert!(out.iter().all(|[_, right]| *right == 0.0));
    assert!(mixer.is_silent());
}

#[test]
fn nothing_clicks_as_loops_turn_music_changes_and_volumes_move() {
    let (data, mut mixer) = (data_xml(TONES), Mixer::new(FULL));
    let mut out = vec![[0.0; 2]];
    for turn in 0..40 {
        match turn % 8 {
            0 => mixer.set_music(Some(score(&data, "hum"))),
            2 => mixer.play(score(&data, "hum")),
            3 => mixer.set_volumes(Volumes { music: 0, effects: 0 }),
            4 => mixer.set_volumes(FULL),
            5 => mixer.set_music(Some(score(&data, "drone"))),
            7 => mixer.set_music(None),
            _ => {}
        }
        out.extend(render(&mut mixer, 7919));
    }
    out.extend(render(&mut mixer, SECOND));
    let jump = out.windows(2).map(|pair| (pair[1][0] - pair[0][0]).abs()).fold(0.0, f32::max);
    assert!(peak(&out) > 0.3 && jump < 0.015, "a jump of {jump}");
    assert!(mixer.is_silent());
}

#[test]
fn music_that_a_reload_left_alone_plays_on() {
    let mut mixers = [Mixer::new(FULL), Mixer::new(FULL)];
    for mixer in &mut mixers {
        mixer.set_music(Some(score(&data_xml(TONES), "drone")));
        render(mixer, 5000);
    }
    mixers[1].set_music(Some(score(&data_xml(&TONES.replace("A4", "B4")), "drone")));
    assert!(render(&mut mixers[0], SECOND) == render(&mut mixers[1], SECOND));
}

#[test]
fn every_shipped_effect_is_audible_and_ends_and_all_at_once_do_not_clip() {
    let (data, mut all) = (data_xml(""), Mixer::new(FULL));
    all.set_music(Some(score(&data, "music-boss")));
    for sound in data.feedback.iter().flat_map(|feedback| &feedback.cue).filter_map(|cue| cue.sound) {
        let (mut mixer, mut out) = (Mixer::new(FULL), Vec::new());
        mixer.play(score(&data, sound.as_str()));
        while !mixer.is_silent() {
            out.extend(render(&mut mixer, 1024));
            assert!(out.len() < 8 * SECOND, "{sound} goes on");
        }
        assert!((0.03..0.7).contains(&peak(&out)), "{sound} peaks at {}", peak(&out));
        assert!(peak(&[out[0], out[out.len() - 1]]) < 1e-3, "{sound} starts or ends with a click");
        all.play(score(&data, sound.as_str()));
    }
    assert!((0.7..1.0).contains(&peak(&render(&mut all, SECOND))));
}

#[test]
fn every_place_has_a_loop_that_is_heard_and_leaves_room_for_effects() {
    let (data, mut played) = (data_xml(""), Vec::new());
    for theme in data.themes.iter() {
        let music = score(&data, theme.music.unwrap_or_else(|| panic!("{} is silent", theme.id)).as_str());
        assert!((15..60).contains(&(music.length() / u64::from(RATE))), "{}", theme.id);
        assert!(!played.contains(&music), "{} has another place's loop", theme.id);
        played.push(music.clone());
        let mut mixer = Mixer::new(FULL);
        mixer.set_music(Some(music));
        assert!((0.1..0.6).contains(&peak(&render(&mut mixer, 2 * SECOND))), "{}", theme.id);
    }
}
