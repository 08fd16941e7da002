//! Carrying out an action: the one step function that the game, the solver and the proofs share.

use super::{
    Action, Bits, CaveAction, EntityId, Event, Fight, Goal, Hero, Level, Outcome, Place, Refusal, Role,
    Scale, WorldState,
};
use crate::content::{Give, ItemData, Moment, Stat};
use crate::grid::Dir;
use crate::xdata::Id;

/// One action under way.
pub(super) struct Turn<'a> {
    pub level: &'a Level,
    pub world: &'a mut WorldState,
    /// `None` in a search, where nobody watches.
    pub events: Option<&'a mut Vec<Event>>,
}

impl Level {
    /// Puts a hero on the segment's first cell.
    pub fn begin(&self, mut hero: Hero, events: Option<&mut Vec<Event>>) -> WorldState {
        let entities = &self.layout.entities;
        // The haul is banked on the way into a cloud shop, for par and the bots as for the player.
        if self.layout.cloud {
            hero[Stat::Mogu] = 0;
        }
        let mut world = WorldState {
            hero,
            at: self.layout.start(),
            present: Bits::of(entities.len(), (0..entities.len()).filter(|&entity| !entities[entity].hidden)),
            visited: Bits::of(self.layout.floors.len(), [0]),
            ..WorldState::default()
        };
        let mut turn = Turn { level: self, world: &mut world, events };
        turn.emit(|| Event::Arrived { floor: self.layout.first, first_time: true });
        turn.fire(Moment::Arrive, 0, &[]);
        self.populate(&mut world);
        world
    }

    /// Carries out an action, adding what happened to `events`. A refused action changes nothing.
    pub fn act(
        &self,
        world: &mut WorldState,
        action: Action,
        events: Option<&mut Vec<Event>>,
    ) -> Result<(), Refusal> {
        if world.outcome.is_some() {
            return Err(Refusal::Over);
        } else if world.cave.is_some() {
            return self.cave_state(world, CaveAction::Act(action), events);
        }
        // Anything but an answer walks away from an open question.
        let asking = world.asking.take();
        let attacker = self.monster_on_hero(world);
        let mut turn = Turn { level: self, world, events };
        let done = match action {
            Action::Move(_) | Action::Goto(_) if let Some(monster) = attacker => turn.fight_in_place(monster),
            Action::Floor(number) if attacker.is_some() => Err(Refusal::NoSafeWay(number)),
            Action::Move(dir) => turn.step(dir),
            Action::Goto(pos) => turn.goto(pos),
            Action::Floor(number) => turn.travel(number),
            Action::Use(item, dir) => turn.use_item(item, dir),
            Action::Cast(skill, dir) => turn.cast(skill, dir),
            Action::Buy(offer) => turn.buy(offer),
            Action::Choose(number) => {
                asking.ok_or(Refusal::NoQuestion).and_then(|site| turn.choose(site, number))
            }
        };
        done.inspect_err(|_| world.asking = asking)
    }

    /// A monster that shares the hero's cell. The hero must beat it before walking on.
    #[inline]
    pub fn monster_on_hero(&self, world: &WorldState) -> Option<EntityId> {
        self.fixtures_at(world, world.at).find(|&entity| matches!(self.role(entity), Role::Monster(_)))
    }

    /// The fight with a monster, unless a hero with `hp` cannot win it.
    #[inline]
    fn winnable_fight(&self, world: &WorldState, entity: EntityId, hp: i64) -> Result<Fight, Refusal> {
        let foe = self.foe(world, entity).ok_or(Refusal::NoTarget)?;
        match foe.fight(&world.hero) {
            None => Err(Refusal::Unbeatable(foe.id)),
            Some(Fight { damage, .. }) if damage >= hp => Err(Refusal::Fatal { monster: foe.id, damage, hp }),
            Some(fight) => Ok(fight),
        }
    }
}

impl Turn<'_> {
    #[inline]
    pub fn emit(&mut self, event: impl FnOnce() -> Event) {
        if let Some(events) = &mut self.events {
            events.push(event());
        }
    }

    /// Takes one step, unless an `enter` trigger on the way would take the hero's last HP.
    pub fn step(&mut self, dir: Dir) -> Result<(), Refusal> {
        let to = self.level.passage(self.world, self.world.at, dir)?;
        if !self.level.cell(to).is_some_and(|cell| cell.trapped) {
            return self.step_to(to);
        }
        let hp = self.world.hero[Stat::Hp];
        let damage = self.level.harm(self.world, to, hp).max(hp);
        self.all_or_nothing(|turn| {
            turn.step_to(to)?;
            if turn.world.hero[Stat::Hp] == 0 { Err(Refusal::Deadly { damage, hp }) } else { Ok(()) }
        })
    }

    /// Runs `action`, and takes back its changes and events if it is refused part of the way through.
    pub fn all_or_nothing(
        &mut self,
        action: impl FnOnce(&mut Self) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let (before, told) = (self.world.clone(), self.events.as_ref().map_or(0, |events| events.len()));
        action(self).inspect_err(|_| {
            *self.world = before;
            if let Some(events) = &mut self.events {
                events.truncate(told);
            }
        })
    }

    fn step_to(&mut self, to: Place) -> Result<(), Refusal> {
        let (level, from) = (self.level, self.world.at);
        if let Some(walker) = level.walker_at(self.world, to) {
            self.meet(walker);
            return Ok(());
        }
        let here = level.entities_ever_at(to);
        let (mut fight, mut hp) = (None, self.world.hero[Stat::Hp]);
        for entity in here.clone() {
            match *level.role(entity) {
                _ if !self.world.present.contains(entity) => {}
                Role::Door(key) if self.world.hero.bag.count(key) == 0 => return Err(Refusal::Locked(key)),
                Role::Npc(_) | Role::Shop(_) | Role::Tower(_) => {
                    self.meet(entity);
                    return Ok(());
                }
                Role::Monster(_) => hp -= fight.insert(level.winnable_fight(self.world, entity, hp)?).damage,
                _ => {}
            }
        }
        let harm = level.zone_harm(self.world, to, hp);
        if harm >= hp {
            let has = self.world.hero[Stat::Hp];
            return Err(Refusal::Deadly { damage: harm.saturating_add(has - hp), hp: has });
        }

        self.world.hero[Stat::Hp] = hp - harm;
        let mut moments = [None; 2];
        for entity in here {
            if self.world.present.contains(entity)
                && level.role(entity).stands()
                && !level.is_unneeded(&self.world.hero, entity)
            {
                moments =
                    [moments[1], self.clear(entity, fight).map(|moment| (moment, level.entity(entity).mark))];
            }
        }
        self.world.at = to;
        self.emit(|| Event::Stepped { from, to });
        if harm > 0 {
            self.emit(|| Event::Hurt { at: to, damage: harm });
        }
        if moments[1].is_some() {
            self.open_gates(to.floor);
        }
        moments.into_iter().flatten().for_each(|(moment, mark)| self.fire(moment, to.floor, &[mark]));
        self.land(to);
        self.give_way(from, to);
        Ok(())
    }

    /// Steps back from a cell on which a trigger has just put a monster, if the way back is still open.
    fn give_way(&mut self, from: Place, to: Place) {
        let (level, world) = (self.level, &*self.world);
        if world.at == to
            && world.outcome.is_none()
            && level.monster_on_hero(world).is_some()
            && !level.is_wall(world, from)
            && !level.entities_at(world, from).any(|entity| level.role(entity).stands())
        {
            self.world.at = from;
            self.emit(|| Event::Stepped { from: to, to: from });
        }
    }

    fn fight_in_place(&mut self, monster: EntityId) -> Result<(), Refusal> {
        let fight = self.level.winnable_fight(self.world, monster, self.world.hero[Stat::Hp])?;
        let floor = self.world.at.floor;
        self.world.hero[Stat::Hp] -= fight.damage;
        self.clear(monster, Some(fight));
        self.open_gates(floor);
        self.fire(Moment::Defeat, floor, &[self.level.entity(monster).mark]);
        Ok(())
    }

    /// Sets off the cell that the hero has come to, and takes its stairs, as long as the hero is alone there.
    fn land(&mut self, place: Place) {
        let is_alone =
            |turn: &Self| turn.world.at == place && turn.level.monster_on_hero(turn.world).is_none();
        if self.level.cell(place).is_some_and(|cell| cell.watched) && is_alone(self) {
            self.fire(Moment::Enter, place.floor, &self.level.marks_at(self.world, place));
        }
        if self.world.asking.is_none() && is_alone(self) {
            self.take_stairs();
        }
    }

    /// Follows the stairs or teleport under the hero, if there are any.
    pub fn take_stairs(&mut self) {
        let from = self.world.at;
        if self.world.outcome.is_some() {
        } else if self.level.is_way_out(from) {
            self.end(if self.level.layout.goal == Goal::Top { Outcome::Won } else { Outcome::Cleared });
        } else if let Some(to) = self.level.link(self.world, from) {
            self.jump(to);
            if to.floor != from.floor {
                self.fire(Moment::Arrive, to.floor, &[]);
            }
        }
    }

    /// Puts the hero on a cell, setting nothing off.
    pub fn jump(&mut self, to: Place) {
        let from = std::mem::replace(&mut self.world.at, to);
        self.emit(|| Event::Jumped { from, to });
        if from.floor != to.floor {
            let (floor, first_time) =
                (self.level.layout.number(to.floor), !self.world.visited.contains(to.floor.into()));
            self.world.visited.insert(to.floor.into());
            self.emit(|| Event::Arrived { floor, first_time });
        }
    }

    /// The first ending stands.
    pub fn end(&mut self, outcome: Outcome) {
        if self.world.outcome.is_none() {
            (self.world.outcome, self.world.asking) = (Some(outcome), None);
            self.emit(|| Event::Ended(outcome));
        }
    }

    fn meet(&mut self, entity: EntityId) {
        match *self.level.role(entity) {
            Role::Npc(npc) => self.talk(entity, npc),
            Role::Tower(tower) => self.emit(|| Event::Knocked(tower)),
            _ => self.emit(|| Event::Browsed(entity)),
        }
    }

    /// Removes what the hero steps into, and says which triggers that may set off.
    pub fn clear(&mut self, entity: EntityId, fight: Option<Fight>) -> Option<Moment> {
        let level = self.level;
        self.world.present.remove(entity);
        match *level.role(entity) {
            Role::Monster(ref foe) => {
                let (fight, monster) = (fight?, level.data.get(foe.id)?);
                self.emit(|| Event::Fought { entity, monster: foe.id, fight });
                self.alter(|hero| {
                    foe.settle(hero, fight.damage);
                    hero.change(Stat::Mogu, monster.mogu);
                });
                self.give_all(&monster.give, level.scale(entity));
                // A `defeat` trigger still has its say after the last fight.
                if monster.is_final {
                    self.fire(Moment::Defeat, level.entity(entity).place.floor, &[level.entity(entity).mark]);
                    self.end(Outcome::Won);
                }
                Some(Moment::Defeat)
            }
            Role::Item { item, one_of } => {
                self.emit(|| Event::PickedUp(entity));
                self.give(item, 1, level.scale(entity));
                if one_of {
                    let taken = level.entity(entity);
                    self.remove_where(taken.place.floor, |other| {
                        level.entity(other).mark == taken.mark && level.role(other).stands()
                    });
                }
                Some(Moment::Take)
            }
            ref opened => {
                if let Role::Door(key) = *opened {
                    self.spend(key, 1);
                }
                self.emit(|| Event::Opened(entity));
                Some(Moment::Open)
            }
        }
    }

    /// Removes the entities of a floor that match, without the hero touching them.
    pub fn remove_where(&mut self, floor: u16, matches: impl Fn(EntityId) -> bool) {
        for entity in self.level.floor_index(floor).entities.clone() {
            if self.world.present.contains(entity) && matches(entity) {
                self.world.present.remove(entity);
                let opens = matches!(self.level.role(entity), Role::Door(_) | Role::Gate | Role::Secret);
                self.emit(|| if opens { Event::Opened(entity) } else { Event::Vanished(entity) });
            }
        }
    }

    /// Opens each gate whose guards are gone; one gate may guard another.
    pub fn open_gates(&mut self, floor: u16) {
        let level = self.level;
        let ready = |world: &WorldState, gate: EntityId| {
            world.present.contains(gate) && level.is_unguarded(world, gate)
        };
        while let Some(&gate) = level.floor_index(floor).gates.iter().find(|&&gate| ready(self.world, gate)) {
            self.world.present.remove(gate);
            self.emit(|| Event::Opened(gate));
        }
    }

    pub fn give(&mut self, item: Id<ItemData>, count: i64, scale: Scale) {
        let before = self.events.is_some().then(|| self.world.hero.clone());
        let events = &mut self.events;
        self.world.hero.receive(&self.level.data, item, count, scale, &mut |item, count| {
            events.iter_mut().for_each(|events| events.push(Event::Got { item, count }));
        });
        self.account(before);
    }

    pub fn give_all(&mut self, gives: &[Give], scale: Scale) {
        gives.iter().for_each(|give| self.give(give.item, give.count, scale));
    }

    pub fn spend(&mut self, item: Id<ItemData>, count: i64) {
        let count = count.min(self.world.hero.bag.count(item));
        if count > 0 {
            self.world.hero.bag.add(item, -count);
            self.emit(|| Event::Spent { item, count });
        }
    }

    /// Changes the hero's stats, and tells of each change.
    #[inline]
    pub fn alter(&mut self, change: impl FnOnce(&mut Hero)) {
        let before = self.events.is_some().then(|| self.world.hero.clone());
        change(&mut self.world.hero);
        self.account(before);
    }

    /// Tells how the hero differs from `before`, then settles any level that the change paid for.
    #[inline]
    fn account(&mut self, before: Option<Hero>) {
        let actor = self.level.data.hero();
        let Some((before, events)) = before.zip(self.events.as_deref_mut()) else {
            return self.world.hero.level_up(actor);
        };
        let changes = |from: &Hero, to: &Hero| {
            let changed = Stat::ALL.iter().filter(|&&stat| from[stat] != to[stat]);
            changed.map(|&stat| Event::Changed { stat, by: to[stat] - from[stat] }).collect::<Vec<_>>()
        };
        let earned = self.world.hero.clone();
        events.extend(changes(&before, &earned));
        self.world.hero.level_up(actor);
        let (old, level) = (before[Stat::Level], self.world.hero[Stat::Level]);
        if level > old {
            events.push(Event::LevelledUp { level });
            let is_gain =
                |event: &Event| !matches!(event, Event::Changed { stat: Stat::Exp | Stat::Level, .. });
            events.extend(changes(&earned, &self.world.hero).into_iter().filter(is_gain));
            let skills = actor.skills.iter().filter_map(|&skill| self.level.data.get(skill));
            events.extend(
                skills
                    .filter(|skill| (old + 1..=level).contains(&skill.level))
                    .map(|skill| Event::Learned(skill.id)),
            );
        }
    }
}
