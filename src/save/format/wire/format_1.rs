//! The records as format 1 wrote them, where they differ from today's, and their upgrades. Never change these types.

use serde::{Deserialize, Serialize};

use super::common::{Counts, Haul, MapEntityId, Name, Override, Place, Pos, Terrain};
use super::packed::{self, Packed, Step};
use super::{permanent, run};

#[derive(Serialize, Deserialize)]
pub struct Player {
    seed: u64,
    runs: u64,
    play_seconds: u64,
    purse: Haul,
    training: Counts,
    flags: Vec<Name>,
    ledger: Vec<(Name, u64, Haul)>,
    best: Vec<permanent::Best>,
    last_run: Option<permanent::LastRun>,
}

impl From<Player> for permanent::Player {
    fn from(
        Player { seed, runs, play_seconds, purse, training, flags, ledger, best, last_run }: Player,
    ) -> Self {
        Self {
            seed,
            runs,
            play_seconds,
            purse,
            training,
            flags,
            ledger,
            best,
            last_run,
            variables: Vec::new(),
        }
    }
}

/// A trigger: the floor, its owner if that is an NPC, and its index.
type Trigger<E> = (u16, Option<E>, u32);

fn overrides<E, F>(
    fired: Vec<Trigger<E>>,
    answered: Vec<Trigger<E>>,
    dug: Vec<Place>,
    entity: impl Fn(E) -> F,
) -> Vec<Override<F>> {
    let trigger = |(floor, npc, index): Trigger<E>| (floor, npc.map(&entity), index);
    let dug = dug.into_iter().map(|place| Override::Terrain(place, Terrain::Floor));
    let fired = fired.into_iter().map(trigger).map(Override::Fired);
    dug.chain(fired).chain(answered.into_iter().map(trigger).map(Override::Answered)).collect()
}

#[derive(Serialize, Deserialize)]
pub struct Village {
    at: Option<Place>,
    toggled: Vec<MapEntityId>,
    fired: Vec<Trigger<MapEntityId>>,
    answered: Vec<Trigger<MapEntityId>>,
    dug: Vec<Place>,
    strides: Vec<(MapEntityId, u32)>,
}

impl From<Village> for permanent::Village {
    fn from(Village { at, toggled, fired, answered, dug, strides }: Village) -> Self {
        let mut overrides = overrides(fired, answered, dug, |spot| spot);
        overrides.extend(strides.into_iter().map(|(spot, step)| Override::RoundStep(spot, step)));
        Self { at, toggled, overrides, entities: Vec::new(), triggers: Vec::new() }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Maps {
    map: Option<Name>,
    traces: Vec<(Name, Village)>,
}

impl From<Maps> for permanent::Maps {
    fn from(Maps { map, traces }: Maps) -> Self {
        Self { map, changes: traces.into_iter().map(|(map, changes)| (map, changes.into())).collect() }
    }
}

#[derive(Serialize, Deserialize)]
pub struct TowerState {
    origin: Origin,
    seed: u64,
    pure: bool,
    hinted: bool,
    practice: bool,
    brought: Haul,
    earlier: Haul,
    earned: Haul,
    floors_paid: u32,
    layout: run::Layout,
}

#[derive(Serialize, Deserialize)]
enum Origin {
    Tower { tower: Name, before: Box<Generator>, after: Box<Generator>, proven: bool },
    Template(Name),
    Cave(Name),
}

#[derive(Serialize, Deserialize)]
struct Generator {
    first: u32,
    cloud: bool,
    par: HeroChange,
    last_template: Option<Name>,
    route_at: Option<u64>,
}

impl From<TowerState> for run::TowerState {
    fn from(old: TowerState) -> Self {
        let TowerState {
            origin,
            seed,
            pure,
            hinted,
            practice,
            brought,
            earlier,
            earned,
            floors_paid,
            layout,
        } = old;
        let generator = |Generator { first, cloud, par, last_template, route_at }| {
            Box::new(run::Generator { first, cloud, par: par.into(), last_template, route_at })
        };
        let origin = match origin {
            Origin::Tower { tower, before, after, proven } => {
                run::Origin::Tower { tower, before: generator(*before), after: generator(*after), proven }
            }
            Origin::Template(template) => run::Origin::Template(template),
            Origin::Cave(cave) => run::Origin::Cave(cave),
        };
        // What its triggers can bring is among its entities, hidden, so it needs no prototypes.
        let (prototypes, triggers, temporary_items) = Default::default();
        Self {
            origin,
            seed,
            pure,
            hinted,
            practice,
            brought,
            earlier,
            earned,
            floors_paid,
            layout,
            prototypes,
            triggers,
            temporary_items,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct TowerPlayer {
    #[serde(with = "packed")]
    steps: Vec<Step<Change>>,
    cursor: u32,
}

#[derive(Default, Serialize, Deserialize)]
struct Change {
    hero: HeroChange,
    things: Vec<u32>,
    floors: Vec<u32>,
    fired: Vec<Trigger<u32>>,
    answered: Vec<Trigger<u32>>,
    dug: Vec<Place>,
    asking: Option<Trigger<u32>>,
}

#[derive(Default, Serialize, Deserialize)]
struct HeroChange {
    stats: Vec<(super::common::Stat, i64)>,
    bag: Counts,
    bought: Counts,
    flags: Vec<Name>,
}

impl Packed for Change {
    /// Format 1 is written only to hand old JSON to the upgrade, so nothing is packed.
    fn as_plain(&self) -> Option<packed::PlainRef<'_>> {
        None
    }

    fn from_plain((stats, bag, things): packed::Plain) -> Self {
        Self { hero: HeroChange { stats, bag, ..HeroChange::default() }, things, ..Self::default() }
    }
}

impl From<HeroChange> for run::HeroChange {
    fn from(HeroChange { stats, bag, bought, flags }: HeroChange) -> Self {
        Self { stats, bag, bought, flags, variables: Vec::new() }
    }
}

impl From<TowerPlayer> for run::TowerPlayer {
    fn from(TowerPlayer { steps, cursor }: TowerPlayer) -> Self {
        let change = |Change { hero, things, floors, fired, answered, dug, asking }| run::Change {
            hero: hero.into(),
            entities: things,
            floors,
            overrides: overrides(fired, answered, dug, u64::from),
            asking: asking.map(|(floor, npc, index)| (floor, npc.map(u64::from), index)),
        };
        Self {
            steps: steps
                .into_iter()
                .map(|step| Step { at: step.at, change: step.change.map(change) })
                .collect(),
            cursor,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct CaveState {
    turn: u64,
    sight: Vec<u8>,
    creatures: Vec<Creature>,
}

#[derive(Serialize, Deserialize)]
struct Creature {
    thing: u32,
    pos: Pos,
    wounds: i64,
    dealt: i64,
    energy: i64,
    mood: run::CaveMood,
    lair: Pos,
    heading: u8,
    spotted: Option<Pos>,
}

impl CaveState {
    /// Format 1 kept a cave's monsters hidden in the layout, with their places and wounds in this record. This makes
    /// them ordinary entities in the other two records.
    pub fn move_monsters_to(&self, state: &mut run::TowerState, player: &mut run::TowerPlayer) {
        for kind in state
            .layout
            .kinds
            .iter_mut()
            .filter(|kind| matches!(kind.kind, super::common::EntityKind::Monster(_)))
        {
            kind.hidden = false;
        }
        let homes = state.layout.floors.first().map_or(&[][..], |floor| &floor.entities);
        let Some(change) = player.steps.first_mut().map(|step| step.change.get_or_insert_default()) else {
            return;
        };
        for &Creature { thing, pos, wounds, .. } in &self.creatures {
            let has_moved = homes.get(thing as usize).is_none_or(|&(home, ..)| home != pos);
            change.entities.push(thing);
            change.overrides.extend(has_moved.then_some(Override::Position(thing.into(), (0, pos))));
            let wounds = (wounds != 0).then(|| {
                Override::Monster(thing.into(), super::common::MonsterStat::Hp, wounds.saturating_neg())
            });
            change.overrides.extend(wounds);
        }
    }
}

impl From<CaveState> for run::CaveState {
    fn from(CaveState { turn, sight, creatures }: CaveState) -> Self {
        let mind = |Creature { thing, dealt, energy, mood, lair, heading, spotted, .. }| run::CaveMind {
            entity: thing,
            dealt,
            energy,
            mood,
            lair,
            heading,
            spotted,
        };
        Self { turn, sight, minds: creatures.into_iter().map(mind).collect() }
    }
}
