//! Carrying out an action: the one step function that the game, the solver and the proofs share.

use super::{
    Action, Bits, Deed, Event, Fight, Goal, Hero, Outcome, Place, Progress, Refusal, Role, Scale, Stage,
    ThingIx,
};
use crate::grid::Dir;
use crate::xdata::Id;
use crate::xdata::defs::{Give, ItemData, Moment, Stat};

/// One action under way.
pub(super) struct Turn<'a> {
    pub stage: &'a Stage,
    pub now: &'a mut Progress,
    /// `None` in a search, where nobody watches.
    pub events: Option<&'a mut Vec<Event>>,
}

impl Stage {
    /// Puts a hero on the segment's first cell.
    pub fn begin(&self, mut hero: Hero, events: Option<&mut Vec<Event>>) -> Progress {
        let things = &self.layout.things;
        // The haul is banked on the way into a cloud shop, for par and the bots as for the player.
        if self.layout.cloud {
            hero[Stat::Mogu] = 0;
        }
        let mut now = Progress {
            hero,
            at: self.layout.start(),
            present: Bits::of(things.len(), (0..things.len()).filter(|&thing| !things[thing].dormant)),
            visited: Bits::of(self.layout.floors.len(), [0]),
            ..Progress::default()
        };
        let mut turn = Turn { stage: self, now: &mut now, events };
        turn.tell(|| Event::Arrived { floor: self.layout.first, first_time: true });
        turn.fire(Moment::Arrive, 0, &[]);
        self.populate(&mut now);
        now
    }

    /// Carries out an action, adding what happened to `events`. A refused action changes nothing.
    pub fn act(
        &self,
        now: &mut Progress,
        action: Action,
        events: Option<&mut Vec<Event>>,
    ) -> Result<(), Refusal> {
        if now.outcome.is_some() {
            return Err(Refusal::Over);
        } else if now.cave.is_some() {
            return self.delve(now, Deed::Act(action), events);
        }
        // Anything but an answer walks away from an open question.
        let asking = now.asking.take();
        let attacker = self.monster_on_hero(now);
        let mut turn = Turn { stage: self, now, events };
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
        done.inspect_err(|_| now.asking = asking)
    }

    /// A monster that shares the hero's cell. The hero must beat it before walking on.
    #[inline]
    pub fn monster_on_hero(&self, now: &Progress) -> Option<ThingIx> {
        self.fixtures_at(now, now.at).find(|&thing| matches!(self.role(thing), Role::Monster(_)))
    }

    /// The fight with a monster, unless a hero with `hp` cannot win it.
    #[inline]
    fn winnable_fight(&self, now: &Progress, thing: ThingIx, hp: i64) -> Result<Fight, Refusal> {
        let foe = self.foe(now, thing).ok_or(Refusal::NoTarget)?;
        match foe.fight(&now.hero) {
            None => Err(Refusal::Unbeatable(foe.id)),
            Some(Fight { damage, .. }) if damage >= hp => Err(Refusal::Fatal { monster: foe.id, damage, hp }),
            Some(fight) => Ok(fight),
        }
    }
}

impl Turn<'_> {
    #[inline]
    pub fn tell(&mut self, event: impl FnOnce() -> Event) {
        if let Some(events) = &mut self.events {
            events.push(event());
        }
    }

    /// Takes one step, unless an `enter` trigger on the way would take the hero's last HP.
    pub fn step(&mut self, dir: Dir) -> Result<(), Refusal> {
        let to = self.stage.passage(self.now, self.now.at, dir)?;
        if !self.stage.cell(to).is_some_and(|cell| cell.trapped) {
            return self.step_to(to);
        }
        let hp = self.now.hero[Stat::Hp];
        let damage = self.stage.harm(self.now, to, hp).max(hp);
        self.all_or_nothing(|turn| {
            turn.step_to(to)?;
            if turn.now.hero[Stat::Hp] == 0 { Err(Refusal::Deadly { damage, hp }) } else { Ok(()) }
        })
    }

    /// Runs `action`, and takes back its changes and events if it is refused part of the way through.
    pub fn all_or_nothing(
        &mut self,
        action: impl FnOnce(&mut Self) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let (before, told) = (self.now.clone(), self.events.as_ref().map_or(0, |events| events.len()));
        action(self).inspect_err(|_| {
            *self.now = before;
            if let Some(events) = &mut self.events {
                events.truncate(told);
            }
        })
    }

    fn step_to(&mut self, to: Place) -> Result<(), Refusal> {
        let (stage, from) = (self.stage, self.now.at);
        if let Some(walker) = stage.walker_at(self.now, to) {
            self.meet(walker);
            return Ok(());
        }
        let here = stage.things_ever_at(to);
        let (mut fight, mut hp) = (None, self.now.hero[Stat::Hp]);
        for thing in here.clone() {
            match *stage.role(thing) {
                _ if !self.now.present.contains(thing) => {}
                Role::Door(key) if self.now.hero.bag.count(key) == 0 => return Err(Refusal::Locked(key)),
                Role::Npc(_) | Role::Shop(_) | Role::Tower(_) => {
                    self.meet(thing);
                    return Ok(());
                }
                Role::Monster(_) => hp -= fight.insert(stage.winnable_fight(self.now, thing, hp)?).damage,
                _ => {}
            }
        }
        let harm = stage.zone_harm(self.now, to, hp);
        if harm >= hp {
            let has = self.now.hero[Stat::Hp];
            return Err(Refusal::Deadly { damage: harm.saturating_add(has - hp), hp: has });
        }

        self.now.hero[Stat::Hp] = hp - harm;
        let mut moments = [None; 2];
        for thing in here {
            if self.now.present.contains(thing)
                && stage.role(thing).stands()
                && !stage.is_unneeded(&self.now.hero, thing)
            {
                moments =
                    [moments[1], self.clear(thing, fight).map(|moment| (moment, stage.thing(thing).mark))];
            }
        }
        self.now.at = to;
        self.tell(|| Event::Stepped { from, to });
        if harm > 0 {
            self.tell(|| Event::Hurt { at: to, damage: harm });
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
        let (stage, now) = (self.stage, &*self.now);
        if now.at == to
            && now.outcome.is_none()
            && stage.monster_on_hero(now).is_some()
            && !stage.is_wall(now, from)
            && !stage.things_at(now, from).any(|thing| stage.role(thing).stands())
        {
            self.now.at = from;
            self.tell(|| Event::Stepped { from: to, to: from });
        }
    }

    fn fight_in_place(&mut self, monster: ThingIx) -> Result<(), Refusal> {
        let fight = self.stage.winnable_fight(self.now, monster, self.now.hero[Stat::Hp])?;
        let floor = self.now.at.floor;
        self.now.hero[Stat::Hp] -= fight.damage;
        self.clear(monster, Some(fight));
        self.open_gates(floor);
        self.fire(Moment::Defeat, floor, &[self.stage.thing(monster).mark]);
        Ok(())
    }

    /// Sets off the cell that the hero has come to, and takes its stairs, as long as the hero is alone there.
    fn land(&mut self, place: Place) {
        let is_alone = |turn: &Self| turn.now.at == place && turn.stage.monster_on_hero(turn.now).is_none();
        if self.stage.cell(place).is_some_and(|cell| cell.watched) && is_alone(self) {
            self.fire(Moment::Enter, place.floor, &self.stage.marks_at(self.now, place));
        }
        if self.now.asking.is_none() && is_alone(self) {
            self.take_stairs();
        }
    }

    /// Follows the stairs or teleport under the hero, if there are any.
    pub fn take_stairs(&mut self) {
        let from = self.now.at;
        if self.now.outcome.is_some() {
        } else if self.stage.is_way_out(from) {
            self.end(if self.stage.layout.goal == Goal::Top { Outcome::Won } else { Outcome::Cleared });
        } else if let Some(to) = self.stage.link(self.now, from) {
            self.jump(to);
            if to.floor != from.floor {
                self.fire(Moment::Arrive, to.floor, &[]);
            }
        }
    }

    /// Puts the hero on a cell, setting nothing off.
    pub fn jump(&mut self, to: Place) {
        let from = std::mem::replace(&mut self.now.at, to);
        self.tell(|| Event::Jumped { from, to });
        if from.floor != to.floor {
            let (floor, first_time) =
                (self.stage.layout.number(to.floor), !self.now.visited.contains(to.floor.into()));
            self.now.visited.insert(to.floor.into());
            self.tell(|| Event::Arrived { floor, first_time });
        }
    }

    /// The first ending stands.
    pub fn end(&mut self, outcome: Outcome) {
        if self.now.outcome.is_none() {
            (self.now.outcome, self.now.asking) = (Some(outcome), None);
            self.tell(|| Event::Ended(outcome));
        }
    }

    fn meet(&mut self, thing: ThingIx) {
        match *self.stage.role(thing) {
            Role::Npc(npc) => self.talk(thing, npc),
            Role::Tower(tower) => self.tell(|| Event::Knocked(tower)),
            _ => self.tell(|| Event::Browsed(thing)),
        }
    }

    /// Removes what the hero steps into, and says which triggers that may set off.
    pub fn clear(&mut self, thing: ThingIx, fight: Option<Fight>) -> Option<Moment> {
        let stage = self.stage;
        self.now.present.remove(thing);
        match *stage.role(thing) {
            Role::Monster(ref foe) => {
                let (fight, monster) = (fight?, stage.data.get(foe.id)?);
                self.tell(|| Event::Fought { thing, monster: foe.id, fight });
                self.alter(|hero| {
                    foe.settle(hero, fight.damage);
                    hero.change(Stat::Mogu, monster.mogu);
                });
                self.give_all(&monster.give, stage.scale(thing));
                // A `defeat` trigger still has its say after the last fight.
                if monster.is_final {
                    self.fire(Moment::Defeat, stage.thing(thing).place.floor, &[stage.thing(thing).mark]);
                    self.end(Outcome::Won);
                }
                Some(Moment::Defeat)
            }
            Role::Item { item, one_of } => {
                self.tell(|| Event::PickedUp(thing));
                self.give(item, 1, stage.scale(thing));
                if one_of {
                    let taken = stage.thing(thing);
                    self.remove_where(taken.place.floor, |other| {
                        stage.thing(other).mark == taken.mark && stage.role(other).stands()
                    });
                }
                Some(Moment::Take)
            }
            ref opened => {
                if let Role::Door(key) = *opened {
                    self.spend(key, 1);
                }
                self.tell(|| Event::Opened(thing));
                Some(Moment::Open)
            }
        }
    }

    /// Removes the things of a floor that match, without the hero touching them.
    pub fn remove_where(&mut self, floor: u16, matches: impl Fn(ThingIx) -> bool) {
        for thing in self.stage.level(floor).things.clone() {
            if self.now.present.contains(thing) && matches(thing) {
                self.now.present.remove(thing);
                let opens = matches!(self.stage.role(thing), Role::Door(_) | Role::Gate | Role::Secret);
                self.tell(|| if opens { Event::Opened(thing) } else { Event::Vanished(thing) });
            }
        }
    }

    /// Opens each gate whose guards are gone; one gate may guard another.
    pub fn open_gates(&mut self, floor: u16) {
        let stage = self.stage;
        let ready =
            |now: &Progress, gate: ThingIx| now.present.contains(gate) && stage.is_unguarded(now, gate);
        while let Some(&gate) = stage.level(floor).gates.iter().find(|&&gate| ready(self.now, gate)) {
            self.now.present.remove(gate);
            self.tell(|| Event::Opened(gate));
        }
    }

    pub fn give(&mut self, item: Id<ItemData>, count: i64, scale: Scale) {
        let before = self.events.is_some().then(|| self.now.hero.clone());
        let events = &mut self.events;
        self.now.hero.receive(&self.stage.data, item, count, scale, &mut |item, count| {
            events.iter_mut().for_each(|events| events.push(Event::Got { item, count }));
        });
        self.account(before);
    }

    pub fn give_all(&mut self, gives: &[Give], scale: Scale) {
        gives.iter().for_each(|give| self.give(give.item, give.count, scale));
    }

    pub fn spend(&mut self, item: Id<ItemData>, count: i64) {
        let count = count.min(self.now.hero.bag.count(item));
        if count > 0 {
            self.now.hero.bag.add(item, -count);
            self.tell(|| Event::Spent { item, count });
        }
    }

    /// Changes the hero's stats, and tells of each change.
    #[inline]
    pub fn alter(&mut self, change: impl FnOnce(&mut Hero)) {
        let before = self.events.is_some().then(|| self.now.hero.clone());
        change(&mut self.now.hero);
        self.account(before);
    }

    /// Tells how the hero differs from `before`, then settles any level that the change paid for.
    #[inline]
    fn account(&mut self, before: Option<Hero>) {
        let actor = self.stage.data.hero();
        let Some((before, events)) = before.zip(self.events.as_deref_mut()) else {
            return self.now.hero.level_up(actor);
        };
        let changes = |from: &Hero, to: &Hero| {
            let changed = Stat::ALL.iter().filter(|&&stat| from[stat] != to[stat]);
            changed.map(|&stat| Event::Changed { stat, by: to[stat] - from[stat] }).collect::<Vec<_>>()
        };
        let earned = self.now.hero.clone();
        events.extend(changes(&before, &earned));
        self.now.hero.level_up(actor);
        let (old, level) = (before[Stat::Level], self.now.hero[Stat::Level]);
        if level > old {
            events.push(Event::LevelledUp { level });
            let is_gain =
                |event: &Event| !matches!(event, Event::Changed { stat: Stat::Exp | Stat::Level, .. });
            events.extend(changes(&earned, &self.now.hero).into_iter().filter(is_gain));
            let skills = actor.skills.iter().filter_map(|&skill| self.stage.data.get(skill));
            events.extend(
                skills
                    .filter(|skill| (old + 1..=level).contains(&skill.level))
                    .map(|skill| Event::Learned(skill.id)),
            );
        }
    }
}
