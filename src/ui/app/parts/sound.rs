//! Chooses the music and the sound effects to play.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::sync::Arc;

use super::screen_stack::ScreenStack;
use crate::audio::{Mixer, Score, Volumes};
use crate::content::{CueEvent, Data, SoundData};
use crate::ui::state::queries::boss_on_floor;
use crate::ui::state::view::View;
use crate::ui::widgets::intent::Screen;
use crate::xdata::Id;

/// When both occasions of a pair come at once, only the second is heard.
const MASKED_BY: [(CueEvent, CueEvent); 7] = [
    (CueEvent::Gem, CueEvent::LevelUp),
    (CueEvent::Heal, CueEvent::LevelUp),
    (CueEvent::Reward, CueEvent::Win),
    (CueEvent::Reward, CueEvent::Lose),
    (CueEvent::Stairs, CueEvent::Enter),
    (CueEvent::Stairs, CueEvent::Boss),
    (CueEvent::Alert, CueEvent::Boss),
];

/// What a mixer should play now.
pub struct Sounds {
    pub volumes: Volumes,
    pub music: Option<(Id<SoundData>, Arc<Score>)>,
    pub effects: Vec<(Id<SoundData>, Arc<Score>)>,
}

impl Sounds {
    pub fn play(self, mixer: &mut Mixer) {
        mixer.set_volumes(self.volumes);
        mixer.set_music(self.music.map(|(_, score)| score));
        for (_, score) in self.effects {
            mixer.play(score);
        }
    }
}

#[derive(Default)]
pub struct SoundSelector {
    /// The number of open screens and the top one's cursor, at the last call.
    last_menu: Option<(usize, usize)>,
    /// Cache of the scores built from `data`.
    scores: HashMap<Id<SoundData>, Option<Arc<Score>>>,
    data: Option<Arc<Data>>,
}

impl SoundSelector {
    /// The music of the place, and the effects of the `occasions` since the last call. A hidden window is silent.
    pub fn select(
        &mut self,
        view: &View,
        screens: &ScreenStack,
        mut occasions: Vec<CueEvent>,
        volumes: Volumes,
        is_hidden: bool,
    ) -> Sounds {
        let data = view.game.data();
        let in_menu = self.menu_occasion(screens);
        occasions.extend(in_menu.filter(|_| occasions.iter().all(|&occasion| occasion == CueEvent::Step)));
        let is_masked =
            |occasion| MASKED_BY.iter().any(|(soft, loud)| *soft == occasion && occasions.contains(loud));
        let audible =
            occasions.iter().filter(|&&occasion| !is_hidden && volumes.effects > 0 && !is_masked(occasion));
        let sounds = audible.filter_map(|&occasion| data.feedback.iter().next()?.cue(occasion)?.sound);
        let effects = sounds.filter_map(|sound| self.score(data, sound)).collect();
        let music = current_music(view, screens).filter(|_| !is_hidden && volumes.music > 0);
        Sounds { volumes, music: music.and_then(|music| self.score(data, music)), effects }
    }

    fn score(&mut self, data: &Arc<Data>, id: Id<SoundData>) -> Option<(Id<SoundData>, Arc<Score>)> {
        if !self.data.replace(data.clone()).is_some_and(|old| Arc::ptr_eq(&old, data)) {
            self.scores.clear();
        }
        let build = || Score::new(data, data.get(id)?).map(Arc::new);
        Some((id, self.scores.entry(id).or_insert_with(build).clone()?))
    }

    /// Whether a screen has opened or closed, or the cursor has moved, since the last call.
    fn menu_occasion(&mut self, screens: &ScreenStack) -> Option<CueEvent> {
        let (depth, cursor) = (screens.len(), screens.top().map_or(0, |open| open.cursor));
        let (old_depth, old_cursor) = self.last_menu.replace((depth, cursor))?;
        match depth.cmp(&old_depth) {
            Ordering::Greater => Some(CueEvent::Open),
            Ordering::Less => Some(CueEvent::Close),
            Ordering::Equal => (cursor != old_cursor).then_some(CueEvent::Cursor),
        }
    }
}

fn current_music(view: &View, screens: &ScreenStack) -> Option<Id<SoundData>> {
    let feedback = view.data.feedback.iter().next();
    match screens.iter().next() {
        Some(Screen::Title) => return feedback?.title_music,
        // The jingle for a win or a loss plays with no music under it.
        Some(Screen::Result(_)) => return None,
        _ => {}
    }
    let of_theme = || view.data.get(view.level.layout.theme(view.data, view.world.at.floor))?.music;
    boss_on_floor(view).and_then(|_| feedback?.boss_music).or_else(of_theme)
}
