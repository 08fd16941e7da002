//! The pages of a run: the monster book, the floors, the bag, and the questions before what cannot be undone.

use super::{Page, Pages, Row, Shape};
use crate::content::{Control, Stat};
use crate::game::Command;
use crate::rules::{Action, Foe, Goal, Pathfinder, Scale, short};
use crate::ui::card::{Card, Line};
use crate::ui::intent::{Intent, Screen, Tool};
use crate::ui::view::{effective, number, say};

const FIGHTING: [Stat; 8] =
    [Stat::Hp, Stat::Patk, Stat::Pdef, Stat::Matk, Stat::Mdef, Stat::Spd, Stat::Shield, Stat::Level];

impl Pages<'_> {
    /// Each kind of monster on this floor, the cheapest first.
    pub(super) fn book(&self) -> Page {
        let (view, world) = (&self.view, self.view.world);
        let cost = |foe: &Foe| foe.fight(&world.hero).map(|fight| fight.damage);
        let mut foes: Vec<_> = view
            .level
            .entities_on(world, world.at.floor)
            .filter_map(|entity| view.level.foe(world, entity))
            .collect();
        foes.sort_by_cached_key(|foe| (cost(foe).unwrap_or(i64::MAX), foe.id, foe.hp));
        let row = |same: &[std::borrow::Cow<Foe>]| {
            let (card, cost) = (view.foe_card(&same[0]), cost(&same[0]));
            let label = match same.len() {
                1 => card.title.clone(),
                count => say!(view, "item.counted", name = card.title, n = count),
            };
            let note = cost
                .map_or_else(|| say!(view, "book.unbeatable"), |cost| say!(view, "foe.hp", n = number(cost)));
            Row {
                label,
                gist: Some(view.foe_gist(&same[0])),
                ..Row::about(card, None).noted(note, view.danger(cost))
            }
        };
        let rows: Vec<_> = foes.chunk_by(|one, other| one == other).map(row).collect();
        let mut card = Card::new(None, say!(view, "book.title"));
        if rows.is_empty() {
            card.text(say!(view, "book.empty"), view.color.dim);
        }
        Page::new(card, rows)
    }

    /// The visited floors, from the top down.
    pub(super) fn floors(&self) -> Page {
        let (view, world) = (&self.view, self.view.world);
        let row = |index: u16| {
            let (floor, mut card) = (view.level.layout.number(index), view.floor_card(index));
            let why_not =
                Pathfinder::new(view.level, world).landing(floor).err().map(|why| view.refusal_words(why));
            card.lines.splice(..0, why_not.clone().map(|why| Line::Text(why, view.color.warn)));
            let row = Row::about(card, Some(Intent::Send(Action::Floor(floor).into())));
            let note = if index == world.at.floor { say!(view, "floors.here") } else { String::new() };
            row.noted(note, view.color.gold).unless(why_not)
        };
        Page::new(Card::new(None, say!(view, "floors.title")), view.visited().into_iter().map(row).collect())
            .shaped(Shape::Beside)
    }

    pub(super) fn bag(&self) -> Page {
        let (view, color, hero, actor) =
            (&self.view, self.view.color, &self.view.world.hero, self.view.data.hero());
        let mut own = Card::new(Some(view.hero_portrait()), view.texts.name(&actor.name, actor.id));
        for &stat in Stat::ALL.iter().filter(|&&stat| hero[stat] > 0 && view.status_words(stat, 0).is_none())
        {
            let (value, tone) = view.stat_value(stat);
            own.pair(view.stat(stat), value, tone);
        }
        let in_village = || view.game.run().is_none().then(|| say!(view, "refuse.not-in-tower"));
        let wielded = |tool: Tool| {
            let why_not = || tool.refusal(view.level, view.world).map(|why| view.refusal_words(why));
            Row::about(view.tool_card(tool), Some(Intent::Wield(tool))).unless(in_village().or_else(why_not))
        };
        let skills = actor.skills.iter().filter_map(|&skill| view.data.get(skill)).map(|skill| {
            let row =
                wielded(Tool::Skill(skill.id)).noted(say!(view, "bag.mp", n = number(skill.mp)), color.info);
            row.unless(
                (skill.level > hero[Stat::Level]).then(|| say!(view, "bag.learned-at", n = skill.level)),
            )
        });
        let (tools, others): (Vec<_>, Vec<_>) = hero
            .bag
            .iter()
            .filter(|&(item, _)| !self.has_own_page(item))
            .partition(|&(item, _)| view.data.get(item).is_some_and(|item| item.is_usable()));
        let tools =
            tools.into_iter().map(|(item, count)| wielded(Tool::Item(item)).noted(number(count), color.text));
        let others = others.into_iter().map(|(item, count)| {
            Row::about(view.item_card(item, Scale::NONE), None).noted(number(count), color.text)
        });
        let statuses = view.statuses().map(|card| Row::about(card, None));
        let rows =
            [Row::about(own, None)].into_iter().chain(tools).chain(skills).chain(statuses).chain(others);
        Page::new(Card::new(None, say!(view, "bag.title")), rows.chain(self.gear_row()).collect())
    }

    /// Before stairs with no way back.
    pub(super) fn depart(&self, action: Action) -> Option<Page> {
        let (view, color, run) = (&self.view, self.view.color, self.view.game.run()?);
        let mut card = Card::new(None, say!(view, "depart.title"));
        let mut rows = vec![
            Row::new(say!(view, "depart.go"), Intent::Send(action.into())),
            Row::new(say!(view, "page.not-yet"), Intent::Back),
        ];
        if !run.layout.cloud {
            let is_top = run.layout.goal == Goal::Top;
            card.title = say!(view, if is_top { "depart.summit" } else { "depart.title" });
            card.text(say!(view, if is_top { "depart.top" } else { "depart.segment" }), color.text);
            card.rule();
            view.add_remains(&mut card, 0..=view.level.layout.last());
            return Some(Page::new(card, rows));
        }
        if let Some(par) = run.par() {
            card.lines.push(Line::Table(
                String::new(),
                ["table.you", "table.par"].map(|key| (say!(view, key), color.faint)).into(),
            ));
            let (you, keys) = (&view.world.hero, view.art.look.key_ring.iter());
            let stats = FIGHTING
                .into_iter()
                .map(|stat| (view.stat(stat), effective(you, stat), effective(par, stat)));
            let keys = keys.map(|&key| (view.name(key).into(), you.bag.count(key), par.bag.count(key)));
            let shown = stats.chain(keys).filter(|&(_, you, par)| you > 0 || par > 0);
            card.lines.extend(shown.map(|(name, you, par)| Line::Table(name, view.beside_par(you, par))));
        }
        card.title = say!(view, "depart.beside-par");
        let mut head = Card::new(None, say!(view, "depart.title"));
        head.text(say!(view, "depart.cloud"), color.text);
        if let Some((verdict, tone)) = self.session.outlook().map(|advice| view.verdict(advice)) {
            head.rule();
            head.text(say!(view, "depart.ahead"), color.dim);
            head.text(verdict, tone);
        }
        rows.push(Row::new(say!(view, "leave.home"), Intent::Open(Screen::Leave)));
        rows.iter_mut().for_each(|row| row.detail = Some(card.clone()));
        Some(Page::new(head, rows))
    }

    pub(super) fn leave(&self) -> Option<Page> {
        let view = &self.view;
        let (title, about) = if view.game.run()?.layout.cloud {
            ("leave.home", "leave.home-about")
        } else {
            ("leave.give-up", "leave.give-up-about")
        };
        let about = say!(view, about, n = short(view.world.hero[Stat::Mogu]));
        Some(self.confirm_leaving(say!(view, title), about))
    }

    /// Asks before ending a run, and names the gloom that it would add.
    pub(super) fn confirm_leaving(&self, title: String, about: String) -> Page {
        let (view, mut after) = (&self.view, self.view.game.clone());
        let mut page = self.are_you_sure(title.clone(), about, title, Command::Leave);
        if after.apply(&Command::Leave).is_ok() {
            let [old, new] = [view.game, &after].map(|game| game.profile().home.gloom_share(view.data));
            if new > old {
                page.card.text(say!(view, "leave.gloom", old = old, new = new), view.color.magic);
            }
        }
        page
    }

    pub(super) fn take_hint(&self) -> Page {
        let view = &self.view;
        self.are_you_sure(
            view.control_name(Control::Hint),
            say!(view, "hint.costs-medal"),
            say!(view, "hint.show"),
            Command::Hint,
        )
    }

    /// The safe answer comes first.
    pub(super) fn are_you_sure(&self, title: String, about: String, yes: String, command: Command) -> Page {
        let mut card = Card::new(None, title);
        card.text(about, self.view.color.text);
        let rows = vec![
            Row::new(say!(self.view, "page.not-yet"), Intent::Back),
            Row::new(yes, Intent::Send(command)),
        ];
        Page::new(card, rows)
    }
}
