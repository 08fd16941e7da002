//! The permanent records `player`, `village` and `maps`.

use super::convert::{id, load_override, load_triggers, name, save_override, save_triggers};
use super::layout::{load_entity_kind, save_entity_kind};
use crate::game::{
    Best, Daily, EntityGroup, KnownEntities, MapChanges, Medal, OtherMaps, Profile, RunEnd, RunResult,
};
use crate::save::format::SaveLoadBinary;
use crate::save::format::wire::{self, Maps};

impl SaveLoadBinary for MapChanges {
    type Template = wire::Village;
    type Context = ();

    fn save_binary(&self) -> wire::Village {
        let Self { at, toggled, overrides, entities, triggers } = self;
        let group = |EntityGroup { kind, hidden, spots }: &EntityGroup| wire::EntityGroup {
            kind: save_entity_kind(kind),
            hidden: *hidden,
            spots: spots.iter().map(|&spot| spot.into()).collect(),
        };
        wire::Village {
            at: at.map(Into::into),
            toggled: toggled.iter().map(|&entity| entity.into()).collect(),
            overrides: overrides.iter().map(|&one| save_override(one, Into::into)).collect(),
            entities: entities.0.iter().map(group).collect(),
            triggers: save_triggers(triggers),
        }
    }

    fn load_binary(
        wire::Village { at, toggled, overrides, entities, triggers }: wire::Village,
        (): (),
    ) -> Option<Self> {
        let group = |wire::EntityGroup { kind, hidden, spots }| EntityGroup {
            kind: load_entity_kind(kind),
            hidden,
            spots: spots.into_iter().map(Into::into).collect(),
        };
        Some(Self {
            at: at.map(Into::into),
            toggled: toggled.into_iter().map(Into::into).collect(),
            overrides: overrides.into_iter().map(|one| load_override(one, Into::into)).collect(),
            entities: KnownEntities(entities.into_iter().map(group).collect()),
            triggers: load_triggers(triggers),
        })
    }
}

impl SaveLoadBinary for Profile {
    type Template = wire::Player;
    type Context = MapChanges;

    fn save_binary(&self) -> wire::Player {
        let best = |(&tower, &Best { score, floor, wins, medal, daily })| wire::Best {
            tower: name(tower),
            score,
            floor,
            wins,
            medal: medal_name(medal),
            daily: daily.map(|Daily { seed, score }| (seed, score)),
        };
        wire::Player {
            seed: self.seed,
            runs: self.runs,
            play_seconds: self.play_seconds,
            purse: (&self.purse).into(),
            training: self.training.iter().map(|(&offer, &times)| (name(offer), times)).collect(),
            flags: self.flags.iter().cloned().collect(),
            variables: self.variables.clone().into_iter().collect(),
            ledger: self
                .ledger
                .iter()
                .map(|(&(tower, seed), most)| (name(tower), seed, most.into()))
                .collect(),
            best: self.best.iter().map(best).collect(),
            last_run: self.last_run.as_ref().map(save_result),
        }
    }

    fn load_binary(player: wire::Player, village: MapChanges) -> Option<Self> {
        let mut counts = player.purse.items.iter().chain(&player.training);
        if player.purse.mogu < 0 || counts.any(|&(_, count)| count < 0) {
            return None;
        }
        let best = |wire::Best { tower, score, floor, wins, medal, daily }| {
            let daily = daily.map(|(seed, score)| Daily { seed, score });
            Some((id(tower), Best { score, floor, wins, medal: medal_named(medal)?, daily }))
        };
        Some(Self {
            seed: player.seed,
            runs: player.runs,
            play_seconds: player.play_seconds,
            purse: player.purse.into(),
            training: player.training.into_iter().map(|(offer, times)| (id(offer), times)).collect(),
            flags: player.flags.into_iter().collect(),
            variables: player.variables.into_iter().collect(),
            village,
            other_maps: Default::default(),
            home: Default::default(),
            ledger: player
                .ledger
                .into_iter()
                .map(|(tower, seed, most)| ((id(tower), seed), most.into()))
                .collect(),
            best: player.best.into_iter().map(best).collect::<Option<_>>()?,
            last_run: player.last_run.map_or(Some(None), |last| load_result(last).map(Some))?,
        })
    }
}

fn medal_name(medal: Option<Medal>) -> Option<wire::Name> {
    medal.map(|medal| medal.name().into())
}

/// The outer `None` is an unknown name.
fn medal_named(name: Option<wire::Name>) -> Option<Option<Medal>> {
    let medals = [None, Some(Medal::Bronze), Some(Medal::Silver), Some(Medal::Gold)];
    medals.into_iter().find(|&medal| medal_name(medal) == name)
}

fn save_result(result: &RunResult) -> wire::LastRun {
    let RunResult { tower, seed, end, floor, hp, score, par_score, pure, hinted, medal, ref paid, lost_mogu } =
        *result;
    let (tower, end, medal, paid) = (tower.map(name), end.name().into(), medal_name(medal), paid.into());
    wire::LastRun { tower, seed, end, floor, hp, score, par_score, pure, hinted, medal, paid, lost_mogu }
}

fn load_result(last: wire::LastRun) -> Option<RunResult> {
    let ends = [RunEnd::Won, RunEnd::Left, RunEnd::GaveUp, RunEnd::Lost];
    Some(RunResult {
        tower: last.tower.map(id),
        seed: last.seed,
        end: ends.into_iter().find(|end| end.name() == last.end)?,
        floor: last.floor,
        hp: last.hp,
        score: last.score,
        par_score: last.par_score,
        pure: last.pure,
        hinted: last.hinted,
        medal: medal_named(last.medal)?,
        paid: last.paid.into(),
        lost_mogu: last.lost_mogu,
    })
}

impl SaveLoadBinary for OtherMaps {
    type Template = Maps;
    type Context = ();

    fn save_binary(&self) -> Maps {
        let changes = self.changes.iter().map(|(&map, changes)| (name(map), changes.save_binary()));
        Maps { map: self.map.map(name), changes: changes.collect() }
    }

    fn load_binary(Maps { map, changes }: Maps, (): ()) -> Option<Self> {
        let changes =
            changes.into_iter().map(|(map, changes)| Some((id(map), MapChanges::load_binary(changes, ())?)));
        Some(Self { map: map.map(id), changes: changes.collect::<Option<_>>()? })
    }
}
