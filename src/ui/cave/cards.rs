//! The cards of a cave's monsters, stairs and rope. They tell only what the hero knows.

use crate::content::Stat;
use crate::grid::Pos;
use crate::rules::{Creature, Exchange, Goal, cave};
use crate::ui::card::Card;
use crate::ui::view::{View, number, say};

impl View<'_> {
    /// `None` for bare ground, and for what has not been seen.
    pub fn cave_card(&self, pos: Pos) -> Option<Card> {
        let (cave_state, place) = (self.world.cave.as_deref(), self.world.at.at(pos));
        if cave_state.is_some_and(|cave_state| !cave_state.knows(pos)) {
            return None;
        }
        let creature = cave::known(self.level, self.world).find(|creature| creature.pos == pos);
        let entity =
            || self.level.shown_at(self.world, place).filter_map(|entity| self.entity_card(entity)).last();
        creature
            .and_then(|creature| self.creature_card(&creature))
            .or_else(entity)
            .or_else(|| self.way_card(pos))
    }

    fn way_card(&self, pos: Pos) -> Option<Card> {
        let layout = &self.level.layout;
        let theme = self.data.get(layout.theme(self.data, 0))?;
        let (sprite, title, words) = match layout.floor(0) {
            floor if floor.exit == Some(pos) && layout.goal == Goal::Top => {
                (theme.up, "cave.stairs", "cell.top")
            }
            floor if floor.exit == Some(pos) => (theme.up, "cave.stairs", "cave.stairs-about"),
            floor if floor.arrival == pos && self.level.mode.cave().is_some() => {
                (theme.down, "cave.rope", "cave.rope-about")
            }
            _ => return None,
        };
        let mut card = Card::new(sprite, say!(self, title));
        card.text(say!(self, words), self.color.text);
        Some(card)
    }

    pub fn creature_card(&self, creature: &Creature) -> Option<Card> {
        let ((foe, habit), hero, color) =
            (cave::kind(self.level, creature.entity)?, &self.world.hero, self.color);
        let (monster, hp) = (self.data.get(foe.id)?, creature.hp(foe));
        let mut card = Card::new(Some(self.sprite(foe.id)), self.name(foe.id));
        let doing = say!(self, &format!("doing.{}", creature.doing(foe, habit)));
        card.note = Some((doing, if creature.is_alert() { color.bad } else { color.dim }));
        foe.traits.iter().for_each(|&rule| card.text(self.trait_words(rule), color.magic));
        card.pair(self.stat(Stat::Hp), format!("{} / {}", number(hp), number(foe.hp)), color.text);
        let pace = cave::pace(self.level, hero, foe);
        card.pair(
            say!(self, "cave.pace"),
            format!("{pace}%"),
            if pace > 100 { color.warn } else { color.text },
        );
        card.rule();

        let (Exchange { dealt, taken, .. }, first) =
            (Exchange::between(hero, foe), cave::next_blow(self.level, hero, creature, foe));
        card.pair(
            say!(self, if first > dealt { "cave.ambush" } else { "cave.your-blow" }),
            number(first),
            color.good,
        );
        card.pair(say!(self, "cave.its-blow"), number(taken), self.danger(Some(taken)));
        match cave::duel(self.level, hero, creature, foe) {
            Some(fight) => {
                card.pair(say!(self, "cave.blows"), number(fight.rounds), color.text);
                let cost = say!(self, "foe.hp", n = number(fight.damage));
                card.pair(say!(self, "cave.about"), cost, self.danger(Some(fight.damage)));
            }
            None => card.text(say!(self, "foe.unbeatable"), color.bad),
        }
        let (gold, exp) = foe.reward(hero);
        card.text(say!(self, "foe.reward", gold = number(gold), exp = number(exp)), color.gold);
        if monster.mogu > 0 {
            card.text(self.change_words(Stat::Mogu, monster.mogu), color.warn);
        }
        Some(card)
    }

    /// The monsters in view, the most pressing first.
    pub fn creatures_in_view(&self) -> Vec<Creature> {
        let seen = self.world.cave.iter().flat_map(|cave_state| {
            cave::known(self.level, self.world).filter(|known| cave_state.sees(known.pos))
        });
        let mut creatures: Vec<_> = seen.collect();
        creatures.sort_by_key(|creature| {
            (!creature.is_alert(), creature.pos.distance(self.world.at.pos), -creature.wounds)
        });
        creatures
    }
}
