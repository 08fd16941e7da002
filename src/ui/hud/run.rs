//! The cards shown while nothing is looked at: how the run stands, and the answer to a hint.

use std::ops::RangeInclusive;

use crate::content::Control;
use crate::grid::Pos;
use crate::rules::{Action, Role, score};
use crate::session::Advice;
use crate::ui::card::Card;
use crate::ui::view::{View, number, say};
use crate::xdata::Rgb;

impl View<'_> {
    pub fn run_card(&self, reproven: Option<i64>) -> Card {
        let Some(run) = self.game.run() else { return Card::default() };
        let title =
            self.floor_title(self.world.at.floor).map_or_else(|| say!(self, "run.title"), String::from);
        let (mut card, color) = (Card::new(None, title), self.color);
        let tower = run.tower().and_then(|tower| self.data.get(tower));
        if run.tower().is_some() {
            card.pair(say!(self, "run.score"), number(run.score(self.data)), color.text);
            let par = self.par_score.map_or_else(|| say!(self, "run.no-par"), number);
            let top = run.layout.number(run.layout.last());
            let label = say!(self, "run.par-at", n = top);
            // Par shops too. Its score on reaching the cloud is the one that the floors below showed.
            match run.par_progress().zip(tower).filter(|_| run.layout.cloud && self.par_score.is_some()) {
                Some((par_progress, tower)) => {
                    card.pair(
                        label,
                        number(score(self.data, tower, &par_progress.before.par, top)),
                        color.gold,
                    );
                    card.pair(say!(self, "run.par-shopped"), par, color.gold);
                }
                None => card.pair(label, par, color.gold),
            }
            if let Some(par) = reproven.filter(|&par| Some(par) != run.par_score(self.data)) {
                card.pair(say!(self, "run.par-edited"), number(par), color.info);
            }
        }
        if tower.is_none_or(|tower| tower.varies(self.data)) {
            card.pair(say!(self, "run.seed"), run.seed.to_string(), color.text);
        }
        if !run.practice {
            self.add_mood(&mut card);
        }
        if run.pure && !run.practice {
            card.text(say!(self, if run.hinted { "run.hinted" } else { "run.pure" }), color.magic);
        }
        card.rule();
        match self.world.at.floor {
            _ if run.layout.cloud => card.text(say!(self, "run.cloud-tip"), color.faint),
            floor if run.layout.number(floor) == 1 => card.text(say!(self, "run.tip"), color.faint),
            floor => self.add_remains(&mut card, floor..=floor),
        }
        card
    }

    /// Adds how many monsters and items are left on some floors.
    pub fn add_remains(&self, card: &mut Card, floors: RangeInclusive<u16>) {
        let (mut monsters, mut items) = (0, 0);
        for entity in floors.flat_map(|floor| self.level.entities_on(self.world, floor)) {
            match self.level.role(entity) {
                Role::Monster(_) => monsters += 1,
                Role::Item { .. } => items += 1,
                _ => {}
            }
        }
        card.pair(say!(self, "floors.monsters"), number(monsters), self.color.text);
        card.pair(
            say!(self, "floors.items"),
            number(items),
            if items > 0 { self.color.gold } else { self.color.text },
        );
    }

    /// `key` gives the name of a control's key.
    pub fn advice_card(&self, advice: &Advice, key: impl Fn(Control) -> String) -> Card {
        let (mut card, color) = (Card::new(None, self.control_name(Control::Hint)), self.color);
        let (verdict, tone) = self.verdict(advice);
        card.text(verdict, tone);
        card.rule();
        match advice {
            Advice::Thinking => {}
            Advice::Winnable { next: Some(next), .. } => {
                card.text(self.step_words(*next), color.info);
                card.text(say!(self, "hint.follow", key = key(Control::Confirm)), color.dim);
            }
            Advice::Winnable { next: None, .. } => {
                card.text(say!(self, "hint.more", key = key(Control::Hint)), color.dim)
            }
            Advice::NoRoute(failure) => {
                card.text(self.failure_words(failure), color.dim);
                card.text(say!(self, "hint.undo"), color.info);
            }
        }
        card
    }

    /// Whether a route was found. A search that only gave up does not claim that there is none.
    pub fn verdict(&self, advice: &Advice) -> (String, Rgb) {
        match advice {
            Advice::Thinking => (say!(self, "hint.thinking"), self.color.dim),
            Advice::Winnable { hp, .. } => (say!(self, "hint.yes", n = number(*hp)), self.color.good),
            Advice::NoRoute(failure) if failure.impossible => (say!(self, "hint.impossible"), self.color.bad),
            Advice::NoRoute(_) => (say!(self, "hint.not-found"), self.color.warn),
        }
    }

    /// The cell that an action goes to, if it is a walk.
    pub fn target_of(&self, action: Action) -> Option<Pos> {
        match action {
            Action::Move(dir) => Some(self.world.at.pos.step(dir)),
            Action::Goto(pos) => Some(pos),
            _ => None,
        }
    }

    fn step_words(&self, action: Action) -> String {
        let (key, name) = match action {
            Action::Floor(number) => return say!(self, "hint.floor", n = number),
            Action::Choose(number) => return say!(self, "hint.choose", n = number),
            Action::Use(item, _) => ("hint.use", self.name(item).into()),
            Action::Cast(skill, _) => ("hint.use", self.name(skill).into()),
            Action::Buy(offer) => ("hint.buy", self.offer_name(offer).into()),
            Action::Move(_) | Action::Goto(_) => {
                let card = self.target_of(action).and_then(|pos| self.cell_card(self.world.at.at(pos)));
                ("hint.go", card.map_or_else(|| say!(self, "hint.marked"), |card| card.title))
            }
        };
        say!(self, key, name = name)
    }
}
