//! A plain, careful player of caves, for tuning them. It decides by what the hero has seen, and sends commands.

use crate::content::{Stat, StatChange};
use crate::game::{Command, Game};
use crate::grid::Pos;
use crate::rules::cave::CaveAction;
use crate::rules::{
    self, Action, CaveEvent, Creature, Event, Hero, Level, Mood, Role, Scale, Stop, WorldState, cave, percent,
};

/// The shares of its `max-hp`, in percent, below which it heals, retreats to the rope, and goes no deeper.
const HEAL: i64 = 40;
const RETREAT: i64 = 20;
const DESCEND: i64 = 35;
/// It picks a fight only if that costs less than this share of its HP.
const MAX_FIGHT_COST: i64 = 25;

/// What it would do now, in a cave run.
pub fn next(game: &Game) -> Command {
    let bot = Bot { level: game.level(), world: game.world() };
    game.world().cave.as_deref().map_or_else(|| bot.camp(), |_| bot.level())
}

struct Bot<'a> {
    level: &'a Level,
    world: &'a WorldState,
}

impl Bot<'_> {
    fn is_below(&self, share: i64) -> bool {
        self.world.hero[Stat::Hp] < percent(self.world.hero[Stat::MaxHp], share)
    }

    fn is_allowed(&self, action: &Action) -> bool {
        rules::act(self.level, &mut self.world.clone(), *action, None).is_ok()
    }

    /// Takes what lies about, spends its gold, and goes on if it is fit to.
    fn camp(&self) -> Command {
        let Self { level, world } = *self;
        let go = |entity| Action::Goto(level.entity(entity).place.pos);
        let is_wanted = |&entity: &_| {
            rules::is_harmless(level, &world.hero, entity) && !rules::is_unneeded(level, &world.hero, entity)
        };
        let gifts = level.entities_on(world, 0).filter(is_wanted).map(go);
        let purchases = level
            .entities_on(world, 0)
            .filter(|&entity| matches!(level.role(entity), Role::Shop(_)))
            .filter_map(|shop| {
                let deals =
                    rules::deals(level, world, shop).map(|deal| (deal.price, Action::Buy(deal.offer.id)));
                let mut beside = world.clone();
                rules::act(level, &mut beside, go(shop), None).ok()?;
                let affordable = deals.filter(|&(price, buy)| {
                    price > 0 && rules::act(level, &mut beside.clone(), buy, None).is_ok()
                });
                let (_, buy) = affordable.max_by_key(|&(price, _)| price)?;
                Some(if beside.at == world.at { buy } else { go(shop) })
            });
        let onward = level
            .layout
            .floor(0)
            .exit
            .filter(|_| !self.is_below(DESCEND) || self.item_that_changes(Stat::Hp, 1).is_some());
        let mut choices = gifts.chain(purchases).chain(onward.map(Action::Goto));
        choices.find(|action| self.is_allowed(action)).map_or(Command::Leave, Command::Act)
    }

    fn level(&self) -> Command {
        let Self { level, world } = *self;
        let (steps, floor) = (cave::rules(level).steps(), level.layout.floor(0));
        let away = |creature: &Creature| steps.distance(creature.pos, world.at.pos);
        let mut known: Vec<_> = cave::known(level, world).collect();
        known.sort_by_key(|creature| (!creature.is_alert(), away(creature), -creature.wounds));
        let nearest = known.first().filter(|creature| creature.is_alert());
        let cure =
            || [Stat::Poison, Stat::Weaken].into_iter().find_map(|status| self.item_that_changes(status, -1));
        let care = self.is_below(HEAL).then(|| self.item_that_changes(Stat::Hp, 1)).flatten();
        if let Some(action) = care.or_else(|| nearest.is_none().then(cure)?) {
            return action.into();
        }
        let home = || match world.at.pos == floor.arrival {
            true => Command::Leave,
            false => self.towards(floor.arrival, &known).unwrap_or(Command::Leave),
        };
        let is_cheap =
            |creature: &&Creature| self.cost(creature) < percent(world.hero[Stat::Hp], MAX_FIGHT_COST);
        match nearest {
            Some(monster) if self.cost(monster) >= world.hero[Stat::Hp] => return home(),
            Some(monster) if away(monster) == 1 => {
                return self.useful_skill(monster).unwrap_or(Action::Goto(monster.pos)).into();
            }
            _ if self.is_below(RETREAT) => return home(),
            _ => {}
        }
        // Sleepers are remembered, and go by the length of the way there, so that it never switches back and forth between two.
        let sleepers = known.iter().filter(|creature| creature.mind.mood == Mood::Asleep).filter(is_cheap);
        let ways =
            sleepers.filter_map(|sleeper| Some((cave::path(level, world, sleeper.pos).ok()?.len(), sleeper)));
        let mut target =
            nearest.into_iter().chain(ways.min_by_key(|&(steps, _)| steps).map(|(_, sleeper)| sleeper));
        target.find_map(|target| self.towards(target.pos, &known)).unwrap_or_else(|| match self.stop() {
            None => Command::Explore,
            Some(Stop::Done) => {
                let stairs = floor.exit.filter(|_| !self.is_below(DESCEND));
                let boss = known
                    .first()
                    .filter(|boss| floor.exit.is_none() && self.cost(boss) < world.hero[Stat::Hp]);
                stairs
                    .or(boss.map(|boss| boss.pos))
                    .and_then(|pos| self.towards(pos, &known))
                    .unwrap_or_else(home)
            }
            Some(_) => known
                .iter()
                .find(|monster| away(monster) == 1)
                .map_or(Command::Wait, |monster| Action::Goto(monster.pos).into()),
        })
    }

    /// Why exploring would not take even one step. That much is planned from what has been seen.
    fn stop(&self) -> Option<Stop> {
        let mut events = Vec::new();
        cave::act(self.level, &mut self.world.clone(), CaveAction::Explore(1), Some(&mut events)).ok()?;
        if let [Event::Cave(CaveEvent::Stopped(stop))] = events[..] { Some(stop) } else { None }
    }

    /// Walks to a cell, or strikes whatever blocks the first step.
    fn towards(&self, target: Pos, known: &[Creature]) -> Option<Command> {
        let first = *cave::path(self.level, self.world, target).ok()?.first()?;
        Some(
            Action::Goto(if known.iter().any(|creature| creature.pos == first) { first } else { target })
                .into(),
        )
    }

    fn cost(&self, creature: &Creature) -> i64 {
        let fight = cave::kind(self.level, creature.entity)
            .and_then(|(monster, _)| cave::duel(self.level, &self.world.hero, creature, monster));
        fight.map_or(i64::MAX, |fight| fight.damage)
    }

    fn after(&self, effects: &[StatChange]) -> Hero {
        let mut hero = self.world.hero.clone();
        hero.change_stats(effects, 1, Scale::NONE);
        hero
    }

    /// An item in the bag that moves a stat one way.
    fn item_that_changes(&self, stat: Stat, sign: i64) -> Option<Action> {
        let mut items = self.world.hero.bag.iter().filter_map(|(item, _)| self.level.data.get(item));
        let helps = |effects| (self.after(effects)[stat] - self.world.hero[stat]).signum() == sign;
        items
            .find(|item| item.is_usable() && item.power.is_none() && helps(&item.effect))
            .map(|item| Action::Use(item.id, None))
    }

    /// A skill that would save far more than the turn that it takes.
    fn useful_skill(&self, creature: &Creature) -> Option<Action> {
        let ((monster, _), hero) = (cave::kind(self.level, creature.entity)?, &self.world.hero);
        let rounds = |hero: &Hero| {
            cave::duel(self.level, hero, creature, monster).map_or(i64::MAX, |fight| fight.rounds)
        };
        let mut skills =
            hero.skills(&self.level.data).filter(|skill| skill.power.is_none() && skill.mp <= hero[Stat::Mp]);
        skills
            .find(|skill| rounds(&self.after(&skill.effect)) < rounds(hero) - 2)
            .map(|skill| Action::Cast(skill.id, None))
    }
}
