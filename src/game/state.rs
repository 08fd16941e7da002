//! All that a save holds.

use super::profile::Profile;
use super::run;
use super::run::Run;
use crate::content::Data;

/// Everything that play changes. It holds ids and counts, never a definition's values.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct State {
    pub profile: Profile,
    /// `None` in the village.
    pub run: Option<Run>,
}

impl State {
    /// Whether the player has done nothing but walk about.
    pub fn is_new(&self) -> bool {
        let mut profile = Profile { seed: 0, ..self.profile.without_clocks() };
        profile.village.at = None;
        profile == Profile::default()
    }

    /// Spells every id as the data does today. Ids that it does not know stay, for when they come back.
    pub(in crate::game) fn follow_renames(&mut self, data: &Data) {
        self.profile.follow_renames(data);
        if let Some(run) = &mut self.run {
            run::reload::follow_renames(run, data);
        }
    }
}
