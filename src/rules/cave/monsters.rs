//! What monsters do with their turns: sleep, patrol, chase and flee.

use super::scene::CaveTurn;
use super::{CaveEvent, Creature, Mood};
use crate::content::{CaveData, Habit, Stat};
use crate::grid::{DistanceMap, Pos, Quarry, Refuge};
use crate::rules::{Foe, Hero, Level};

/// The most that a monster does in one of the hero's turns, however fast it is.
pub(super) const MAX_ACTS: i64 = 4;
/// A monster loses a trail that is this many times as long as the hero's sight, and feels safe at its end.
const TRAIL: u32 = 4;
/// A patrol that could go straight on turns once in this many steps.
const WHIM: u32 = 6;

/// The hero's rate of acting and a monster's.
fn rates(cave: &CaveData, hero: &Hero, foe: &Foe) -> (i64, i64) {
    let own = cave.base_speed.saturating_add(hero[Stat::Spd]).min(i64::MAX / (2 * MAX_ACTS));
    (own, cave.base_speed.saturating_add(foe.spd).min(own * MAX_ACTS))
}

impl Level {
    /// How many times a monster acts in a hundred of the hero's turns.
    pub fn pace(&self, hero: &Hero, foe: &Foe) -> i64 {
        let (own, other) = rates(&self.cave(), hero, foe);
        (i128::from(other) * 100 / i128::from(own)) as i64
    }
}

impl CaveTurn<'_> {
    /// A monster strikes only if the hero could see it, awake and hostile, before choosing this turn's action.
    /// So nothing hits from round a corner, and exploring can always stop in time.
    pub fn monster_turn(&mut self, index: usize, was_seen: bool) {
        let level = self.turn.level;
        let Some((foe, habit)) = level.kind(self.cave_state.creatures[index].entity) else { return };
        if self.is_over() || !self.heed(index, foe, habit) {
            return;
        }
        let ((cost, gain), creature) =
            (rates(self.cave, &self.turn.world.hero, foe), &mut self.cave_state.creatures[index]);
        let energy = creature.energy.min(cost - 1) + gain;
        creature.energy = energy % cost;
        for _ in 0..energy / cost {
            let creature = self.cave_state.creatures[index];
            let is_beside = self.cave.steps().distance(creature.pos, self.hero_at()) <= 1;
            let step = match creature.mood {
                _ if self.is_over() => return,
                Mood::Asleep | Mood::Calm => self.patrol(index, habit),
                Mood::Alert(_) if creature.is_fleeing(foe, habit) => self.flee(creature.pos),
                Mood::Alert(_) if is_beside => None,
                Mood::Alert(_) => self.chase(creature.pos),
            };
            match step {
                Some(pos) => {
                    let shoved = self.occupant(pos);
                    shoved.into_iter().for_each(|other| self.cave_state.creatures[other].pos = creature.pos);
                    (self.taken[creature.pos], self.taken[pos]) = (shoved.is_some(), true);
                    self.cave_state.creatures[index].pos = pos;
                }
                // A fugitive with nowhere to go turns and fights.
                None if is_beside && was_seen && creature.is_alert() => self.suffer(index, foe),
                None => {}
            }
        }
    }

    /// Changes a monster's mood by what it sees, and says whether it goes on to act. Noticing the hero takes its turn.
    fn heed(&mut self, index: usize, foe: &Foe, habit: &Habit) -> bool {
        let Creature { pos, mood, lair, .. } = self.cave_state.creatures[index];
        let is_in_view = self.cave_state.sees(pos);
        let is_near = is_in_view && pos.is_within(habit.sight, self.hero_at());
        let (mood, lair, notices) = match mood {
            Mood::Asleep if is_near && self.cave_state.dice.chance(habit.wake) => {
                (Mood::Alert(0), lair, true)
            }
            Mood::Calm if is_near => (Mood::Alert(0), lair, true),
            Mood::Alert(_) if is_in_view => (Mood::Alert(0), lair, false),
            Mood::Alert(turns) if turns < habit.chase => (Mood::Alert(turns + 1), lair, false),
            Mood::Alert(_) => (Mood::Calm, pos, false),
            Mood::Asleep | Mood::Calm => (mood, lair, false),
        };
        let creature = &mut self.cave_state.creatures[index];
        (creature.mood, creature.lair) = (mood, lair);
        if notices {
            self.emit(CaveEvent::Noticed(foe.id));
        }
        !notices && mood != Mood::Asleep
    }

    fn is_free(&self, pos: Pos) -> bool {
        self.pursuit.map.is_open(pos) && !self.taken[pos] && pos != self.hero_at()
    }

    /// Straight on, mostly, and never far from its lair.
    fn patrol(&mut self, index: usize, habit: &Habit) -> Option<Pos> {
        let (Creature { pos, lair, heading, .. }, steps) =
            (self.cave_state.creatures[index], self.cave.steps().steps());
        let may_go = |scene: &Self, heading: usize| {
            let to = pos.by(steps[heading % steps.len()]);
            (scene.is_free(to) && to.is_within(habit.patrol, lair)).then_some((heading % steps.len(), to))
        };
        let (heading, to) =
            may_go(self, heading.into()).filter(|_| self.cave_state.dice.roll(WHIM) > 0).or_else(|| {
                let first = self.cave_state.dice.roll(steps.len() as u32) as usize;
                (first..first + steps.len()).find_map(|heading| may_go(self, heading))
            })?;
        self.cave_state.creatures[index].heading = heading as u8;
        Some(to)
    }

    /// The long way round if others hold the short one, so that a pack surrounds the hero.
    /// With no way round, it changes places with a monster that is not chasing too.
    fn chase(&mut self, from: Pos) -> Option<Pos> {
        if !std::mem::replace(&mut self.flank.is_filled, true) {
            let (quarry, steps, map) = (self.quarry(), self.cave.steps(), &mut self.flank.map);
            let settled = self.cave_state.creatures.iter().filter(|creature| {
                self.taken[creature.pos]
                    && (creature.mood == Mood::Asleep || steps.distance(creature.pos, quarry.at) == 1)
            });
            settled.clone().for_each(|creature| map.set_open(creature.pos, false));
            map.fill(&quarry);
            settled.for_each(|creature| map.set_open(creature.pos, self.pursuit.map.is_open(creature.pos)));
        }
        self.pursuit();
        let map = if self.flank.map.distance(from).is_some() { &self.flank.map } else { &self.pursuit.map };
        let gives_way = |pos| {
            let other = self.occupant(pos).map(|other| self.cave_state.creatures[other]);
            other
                .and_then(|other| Some((other, self.turn.level.kind(other.entity)?)))
                .is_some_and(|(other, (foe, habit))| !other.is_alert() || other.is_fleeing(foe, habit))
        };
        let free = map.downhill(from, self.cave_state.ties, |pos| self.is_free(pos));
        free.or_else(|| map.downhill(from, self.cave_state.ties, gives_way))
    }

    fn flee(&mut self, from: Pos) -> Option<Pos> {
        if !std::mem::replace(&mut self.refuge.is_filled, true) {
            self.pursuit();
            let (Quarry { at, within }, map) = (self.quarry(), &mut self.refuge.map);
            map.set_open(at, false);
            map.fill(&Refuge { danger: &self.pursuit.map, safe: within });
            map.set_open(at, self.pursuit.map.is_open(at));
        }
        self.pursuit.map.distance(from)?;
        self.refuge.map.downhill(from, self.cave_state.ties, |pos| self.is_free(pos))
    }

    /// The steps from each cell to the hero, as far as a trail lasts.
    pub fn pursuit(&mut self) -> &DistanceMap {
        if !std::mem::replace(&mut self.pursuit.is_filled, true) {
            self.pursuit.map.fill(&self.quarry());
        }
        &self.pursuit.map
    }

    fn quarry(&self) -> Quarry {
        Quarry { at: self.hero_at(), within: TRAIL * u32::from(self.cave.sight) }
    }
}
