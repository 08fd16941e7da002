//! Marks each event as it is played, and says what is to be heard.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::sync::Arc;

use super::App;
use crate::audio::{Mixer, Score, Volumes};
use crate::content::{Data, Occasion, SoundData};
use crate::game::GameEvent;
use crate::rules::Event;
use crate::ui::effects::harms;
use crate::ui::intent::Screen;
use crate::ui::playback::Millis;
use crate::xdata::Id;

/// Of occasions that come at once, the first of a pair is not heard under the second.
const DROWNED: [(Occasion, Occasion); 7] = {
    use Occasion::*;
    [
        (Gem, LevelUp),
        (Heal, LevelUp),
        (Reward, Win),
        (Reward, Lose),
        (Stairs, Enter),
        (Stairs, Boss),
        (Alert, Boss),
    ]
};

/// What a mixer is to play.
pub struct Heard {
    pub volumes: Volumes,
    pub music: Option<(Id<SoundData>, Arc<Score>)>,
    pub effects: Vec<(Id<SoundData>, Arc<Score>)>,
}

impl Heard {
    pub fn play(self, mixer: &mut Mixer) {
        mixer.set_volumes(self.volumes);
        mixer.set_music(self.music.map(|(_, score)| score));
        self.effects.into_iter().for_each(|(_, score)| mixer.play(score));
    }
}

#[derive(Default)]
pub(super) struct Ear {
    /// How many screens were open, and the row that the cursor was on.
    menus: Option<(usize, usize)>,
    /// Sounds made ready, and the data that they were made from.
    scores: HashMap<Id<SoundData>, Option<Arc<Score>>>,
    data: Option<Arc<Data>>,
}

impl Ear {
    fn score(&mut self, data: &Arc<Data>, id: Id<SoundData>) -> Option<(Id<SoundData>, Arc<Score>)> {
        if !self.data.replace(data.clone()).is_some_and(|old| Arc::ptr_eq(&old, data)) {
            self.scores.clear();
        }
        let made = || Score::new(data, data.get(id)?).map(Arc::new);
        Some((id, self.scores.entry(id).or_insert_with(made).clone()?))
    }

    /// What the player has done among screens since the last call.
    fn browsed(&mut self, world: (usize, usize)) -> Option<Occasion> {
        let before = self.menus.replace(world)?;
        match world.0.cmp(&before.0) {
            Ordering::Greater => Some(Occasion::Open),
            Ordering::Less => Some(Occasion::Close),
            Ordering::Equal => (world.1 != before.1).then_some(Occasion::Cursor),
        }
    }
}

impl App {
    pub fn volumes(&self) -> Volumes {
        Volumes { music: self.settings().music.percent(), effects: self.settings().effects.percent() }
    }

    /// The music of the place, and the effects since the last call. A hidden window is silent.
    pub fn listen(&mut self, is_hidden: bool) -> Heard {
        let (data, volumes) = (self.session.game().data().clone(), self.volumes());
        let browsed =
            self.ear.browsed((self.screens.len(), self.screens.last().map_or(0, |open| open.cursor)));
        let mut occasions = self.playback.effects.take_unheard();
        occasions.extend(browsed.filter(|_| occasions.iter().all(|&occasion| occasion == Occasion::Step)));
        let is_drowned =
            |occasion| DROWNED.iter().any(|(soft, loud)| *soft == occasion && occasions.contains(loud));
        let audible =
            occasions.iter().filter(|&&occasion| !is_hidden && volumes.effects > 0 && !is_drowned(occasion));
        let sounds = audible.filter_map(|&occasion| data.feedback.iter().next()?.cue(occasion)?.sound);
        let effects = sounds.filter_map(|sound| self.ear.score(&data, sound)).collect();
        let music = self.music().filter(|_| !is_hidden && volumes.music > 0);
        Heard { volumes, music: music.and_then(|music| self.ear.score(&data, music)), effects }
    }

    fn music(&self) -> Option<Id<SoundData>> {
        let view = self.view();
        let feedback = view.data.feedback.iter().next();
        match self.screens.first().map(|open| &open.screen) {
            Some(Screen::Title) => return feedback?.title_music,
            // A fanfare or a lament is heard alone.
            Some(Screen::Result(_)) => return None,
            _ => {}
        }
        let theme = || view.data.get(view.level.layout.theme(view.data, view.world.at.floor))?.music;
        view.boss().and_then(|_| feedback?.boss_music).or_else(theme)
    }

    pub(super) fn mark(&mut self, event: &GameEvent) {
        let view = self.view();
        let boss = view.boss_met(event).filter(|&boss| !self.playback.effects.has_met(boss));
        let occasions =
            view.occasion(event).into_iter().chain(boss.map(|_| (Occasion::Boss, view.world.at.pos)));
        let (effects, clock, time) = (&mut self.playback.effects, self.playback.clock, &self.art.look.time);
        // In a whole fight the hero's blow is seen before what comes of it.
        let delay = if let GameEvent::Rule(Event::Fought { .. }) = event { time.fight / 2 } else { 0 };
        let start = clock + Millis::from(delay);
        for (occasion, pos) in occasions {
            let cue = self.session.game().data().feedback.iter().find_map(|feedback| feedback.cue(occasion));
            cue.into_iter().for_each(|cue| effects.mark(cue, pos, start, time));
        }
        boss.into_iter().for_each(|boss| effects.introduce(boss, clock, time));
        if harms(event) {
            effects.wince(start, time);
        }
    }
}
