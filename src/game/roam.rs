//! Walking from map to map outside the towers, and the villagers' clock.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::reload::{current, rekey};
use super::{Game, GameEvent, Profile, Traces};
use crate::rules::{Layout, Place, Plan, Stage};
use crate::worldgen;
use crate::xdata::defs::MapData;
use crate::xdata::{Data, Id};

/// The maps other than the village.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Away {
    /// The one that the hero is on. While the data lacks it, the hero is in the village.
    pub map: Option<Id<MapData>>,
    pub traces: BTreeMap<Id<MapData>, Traces>,
}

impl Away {
    pub(super) fn follow_renames(&mut self, data: &Data) {
        self.map = self.map.map(|map| current(data, map));
        rekey(&mut self.traces, |map| current(data, map), |traces, renamed| *traces = renamed);
    }
}

/// A map, unless it is the village.
fn away(data: &Data, map: Id<MapData>) -> Option<Id<MapData>> {
    Some(map).filter(|&map| map != current(data, data.game().village))
}

fn away_map(stage: &Stage) -> Option<Id<MapData>> {
    if let Plan::Map(map) = stage.layout.floor(0).plan { away(&stage.data, map) } else { None }
}

impl Profile {
    /// The map that the hero is on between runs.
    pub fn map<'d>(&self, data: &'d Data) -> &'d MapData {
        let away = self.away.map.and_then(|map| data.get(map));
        away.or(data.get(data.game().village)).expect("the loader refuses an unknown id")
    }

    pub(super) fn layout(&self, data: &Data) -> Arc<Layout> {
        Arc::new(worldgen::village(data, self.map(data)))
    }

    pub(super) fn traces(&self, stage: &Stage) -> Option<&Traces> {
        away_map(stage).map_or(Some(&self.village), |map| self.away.traces.get(&map))
    }

    /// Has the traces of a map follow the things and triggers that an edit has moved.
    pub(super) fn follow_edits(&mut self, stage: &Stage) {
        if self.traces(stage).is_some() {
            self.traces_mut(stage).follow_edits(stage);
        }
    }

    pub(super) fn traces_mut(&mut self, stage: &Stage) -> &mut Traces {
        self.traces_on(away_map(stage))
    }

    fn traces_on(&mut self, away: Option<Id<MapData>>) -> &mut Traces {
        away.map_or(&mut self.village, |map| self.away.traces.entry(map).or_default())
    }
}

impl Game {
    /// After a step on a map: takes the exit that the hero has come to, if there is one.
    pub(super) fn take_exit(&mut self, events: &mut Vec<GameEvent>) {
        let (data, from) = (self.data().clone(), self.profile().map(self.data()).id);
        self.state.profile.away.map = away_map(&self.stage);
        let exit = self.stage.scenery().and_then(|chart| chart.exit(self.home.at.pos));
        let Some((exit, to)) = exit.and_then(|exit| Some((exit, data.get(exit.map?)?))) else { return };
        let Some(chart) = data.chart(to.id) else { return };
        let leads_back = |mark: &char| {
            chart.exits.get(mark).and_then(|exit| data.get(exit.map?)).is_some_and(|back| back.id == from)
        };
        let named = exit.at.as_ref().and_then(|name| chart.spots.get(name).copied());
        // The hero cannot stand on an exit, and so comes out beside it.
        let pos = named.or_else(|| chart.marks.iter().find(|(_, mark)| leads_back(mark)).map(|(pos, _)| pos));
        let profile = &mut self.state.profile;
        profile.away.map = away(&data, to.id);
        profile.traces_on(profile.away.map).at = pos.map(|pos| Place { floor: 0, pos });
        self.restage(data);
        events.push(GameEvent::Staged);
    }

    /// Lets the villagers walk on.
    pub(super) fn stroll(&mut self, seconds: u32) {
        if self.state.run.is_none() && !self.stage.rounds().is_empty() {
            self.stage.stroll(&mut self.home, seconds);
            self.state.profile.traces_mut(&self.stage).record_strides(&self.stage, &self.home);
        }
    }
}
