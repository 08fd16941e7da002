//! Which occasion each event is, and where it is seen.

use crate::content::{MonsterData, Occasion, Stat};
use crate::game::{GameEvent, HomeEvent, RunEnd};
use crate::grid::Pos;
use crate::rules::{CaveEvent, EntityId, Event, Role, cave};
use crate::ui::view::View;
use crate::xdata::Id;

impl View<'_> {
    /// `None` for an event that nothing marks, or that is out of sight.
    pub fn occasion(&self, event: &GameEvent) -> Option<(Occasion, Pos)> {
        let occasion = match event {
            GameEvent::Rule(event) => return self.rule_occasion(event),
            GameEvent::Home(event) => home_occasion(event)?,
            GameEvent::Entered { .. } => Occasion::Enter,
            GameEvent::Banked(_) => Occasion::Reward,
            GameEvent::Undone | GameEvent::Redone | GameEvent::Restarted => Occasion::Undo,
            GameEvent::RunEnded(result) => match result.end {
                RunEnd::Won => Occasion::Win,
                RunEnd::Lost => Occasion::Lose,
                RunEnd::Left | RunEnd::GaveUp => Occasion::Stairs,
            },
            _ => return None,
        };
        Some((occasion, self.world.at.pos))
    }

    fn rule_occasion(&self, event: &Event) -> Option<(Occasion, Pos)> {
        let occasion = match *event {
            Event::Fought { entity, monster, .. } => {
                return Some((self.kill(monster), self.cell_of(entity)?));
            }
            Event::Opened(entity) => return Some((Occasion::Door, self.cell_of(entity)?)),
            Event::Vanished(entity) | Event::Appeared(entity) => {
                return Some((Occasion::Conjure, self.cell_of(entity)?));
            }
            Event::Dug(place) => return Some((Occasion::Dig, place.pos)),
            Event::Cave(CaveEvent::Struck { at, .. }) => return Some((Occasion::Hit, at)),
            Event::Cave(CaveEvent::Slain { monster, at, .. }) => return Some((self.kill(monster), at)),
            Event::Cave(CaveEvent::Noticed(_)) => Occasion::Alert,
            Event::Cave(CaveEvent::Hit { damage: 1.., .. }) | Event::Hurt { .. } => Occasion::Hurt,
            Event::Stepped { .. } => Occasion::Step,
            Event::Jumped { from, to } if from.floor == to.floor => Occasion::Warp,
            Event::Jumped { .. } | Event::Arrived { .. } => Occasion::Stairs,
            Event::Got { item, .. } if self.art.look.key_ring.contains(&item) => Occasion::Key,
            // One that is used at once is marked by what it does.
            Event::Got { item, .. } => self.data.get(item)?.kept().map(|_| Occasion::Item)?,
            Event::Changed { stat, by } => change(stat, by)?,
            Event::LevelledUp { .. } => Occasion::LevelUp,
            Event::Cast(_) => Occasion::Cast,
            Event::Said { .. } => Occasion::Talk,
            Event::Bought(_) => Occasion::Trade,
            _ => return None,
        };
        Some((occasion, self.world.at.pos))
    }

    fn cell_of(&self, entity: EntityId) -> Option<Pos> {
        let place = self.level.find_entity(entity)?.place;
        (place.floor == self.world.at.floor).then_some(place.pos)
    }

    fn kill(&self, monster: Id<MonsterData>) -> Occasion {
        if self.is_boss(monster) { Occasion::BossKill } else { Occasion::Kill }
    }

    fn is_boss(&self, monster: Id<MonsterData>) -> bool {
        self.data.get(monster).is_some_and(|monster| monster.boss)
    }

    /// The monster that an entity is, if it is a boss.
    pub fn as_boss(&self, entity: EntityId) -> Option<Id<MonsterData>> {
        match self.level.role(entity) {
            Role::Monster(foe) if self.is_boss(foe.id) => Some(foe.id),
            _ => None,
        }
    }

    /// The boss on the hero's floor. In a cave it is one that the hero knows of, or is hunted by.
    pub fn boss(&self) -> Option<Id<MonsterData>> {
        if !self.level.mode.has_fog() {
            return self
                .level
                .entities_on(self.world, self.world.at.floor)
                .find_map(|entity| self.as_boss(entity));
        }
        let hunters = cave::creatures(self.level, self.world)
            .filter(|creature| creature.is_alert())
            .map(|hunter| hunter.entity);
        cave::known(self.level, self.world)
            .map(|known| known.entity)
            .chain(hunters)
            .find_map(|entity| self.as_boss(entity))
    }

    /// The boss that an event brings into view.
    pub fn boss_met(&self, event: &GameEvent) -> Option<Id<MonsterData>> {
        match *event {
            GameEvent::Rule(Event::Arrived { first_time: true, .. }) => self.boss(),
            GameEvent::Rule(Event::Appeared(entity)) => {
                self.cell_of(entity).and_then(|_| self.as_boss(entity))
            }
            GameEvent::Rule(Event::Cave(CaveEvent::Seen(ref seen))) => {
                seen.creatures.iter().find_map(|creature| self.as_boss(creature.entity))
            }
            _ => None,
        }
    }
}

/// Whether an event takes HP from the hero.
pub fn harms(event: &GameEvent) -> bool {
    match *event {
        GameEvent::Rule(Event::Fought { fight, .. }) => fight.damage > 0,
        GameEvent::Rule(Event::Hurt { damage, .. } | Event::Cave(CaveEvent::Hit { damage, .. })) => {
            damage > 0
        }
        _ => false,
    }
}

fn home_occasion(event: &HomeEvent) -> Option<Occasion> {
    Some(match event {
        HomeEvent::Equipped(_) | HomeEvent::Unequipped(_) | HomeEvent::Dressed(_) => Occasion::Equip,
        HomeEvent::Sold { .. } => Occasion::Trade,
        HomeEvent::Ate { .. } | HomeEvent::Cheered(_) => Occasion::Heal,
        HomeEvent::Met(_) => Occasion::Alert,
        HomeEvent::Beat { .. } => Occasion::Kill,
        HomeEvent::Picked(_) => Occasion::Item,
        HomeEvent::Achieved(_) | HomeEvent::Unlocked(_) => Occasion::Reward,
        _ => return None,
    })
}

fn change(stat: Stat, by: i64) -> Option<Occasion> {
    Some(match stat {
        Stat::Poison | Stat::Weaken | Stat::Curse if by > 0 => Occasion::Ail,
        Stat::Poison | Stat::Weaken | Stat::Curse => Occasion::Heal,
        Stat::Exp | Stat::Level | Stat::Focus => return None,
        _ if by <= 0 => return None,
        Stat::Hp | Stat::Mp => Occasion::Heal,
        Stat::Gold | Stat::Mogu => Occasion::Coin,
        _ => Occasion::Gem,
    })
}
