//! The questions asked before something that cannot be undone: leaving a segment or a run, or taking a hint.

use crate::content::{Control, Stat};
use crate::game::Command;
use crate::rules::{Action, Goal, short};
use crate::ui::describe::cards::run::{add_remains, verdict};
use crate::ui::describe::words::controls::control_name;
use crate::ui::describe::words::stats::beside_par;
use crate::ui::screens::common::are_you_sure;
use crate::ui::screens::page::{Page, PageContext, Row};
use crate::ui::state::view::{View, effective_stat, say};
use crate::ui::widgets::card::{Card, CardLine};
use crate::ui::widgets::intent::{Intent, Screen};

const FIGHTING: [Stat; 8] =
    [Stat::Hp, Stat::Patk, Stat::Pdef, Stat::Matk, Stat::Mdef, Stat::Spd, Stat::Shield, Stat::Level];

/// Asks before stairs with no way back.
pub fn depart_page(context: &PageContext, action: Action) -> Option<Page> {
    let (view, color, run) = (context.view, context.view.color, context.view.game.run()?);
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
        add_remains(view, &mut card, 0..=view.level.layout.last());
        return Some(Page::new(card, rows));
    }
    if let Some(par) = run.par() {
        card.lines.push(CardLine::Table(
            String::new(),
            ["table.you", "table.par"].map(|key| (say!(view, key), color.faint)).into(),
        ));
        let (you, keys) = (&view.world.hero, view.art.interface.key_ring.iter());
        let stats = FIGHTING
            .into_iter()
            .map(|stat| (view.stat(stat), effective_stat(you, stat), effective_stat(par, stat)));
        let keys = keys.map(|&key| (view.name(key).into(), you.bag.count(key), par.bag.count(key)));
        let shown = stats.chain(keys).filter(|&(_, you, par)| you > 0 || par > 0);
        card.lines.extend(shown.map(|(name, you, par)| CardLine::Table(name, beside_par(view, you, par))));
    }
    card.title = say!(view, "depart.beside-par");
    let mut head = Card::new(None, say!(view, "depart.title"));
    head.text(say!(view, "depart.cloud"), color.text);
    if let Some((verdict, tone)) = context.session.outlook().map(|advice| verdict(view, advice)) {
        head.rule();
        head.text(say!(view, "depart.ahead"), color.dim);
        head.text(verdict, tone);
    }
    rows.push(Row::new(say!(view, "leave.home"), Intent::Open(Screen::Leave)));
    for row in &mut rows {
        row.detail = Some(card.clone());
    }
    Some(Page::new(head, rows))
}

pub fn leave_page(view: &View) -> Option<Page> {
    let (title, about) = if view.game.run()?.layout.cloud {
        ("leave.home", "leave.home-about")
    } else {
        ("leave.give-up", "leave.give-up-about")
    };
    let about = say!(view, about, n = short(view.world.hero[Stat::Mogu]));
    Some(confirm_leaving(view, say!(view, title), about))
}

/// Asks before ending a run, and names the gloom that it would add.
pub fn confirm_leaving(view: &View, title: String, about: String) -> Page {
    let mut after = view.game.clone();
    let mut page = are_you_sure(view, title.clone(), about, title, Command::Leave);
    if after.apply(&Command::Leave).is_ok() {
        let [old, new] = [view.game, &after].map(|game| game.profile().home.gloom_share(view.data));
        if new > old {
            page.card.text(say!(view, "leave.gloom", old = old, new = new), view.color.magic);
        }
    }
    page
}

pub fn take_hint_page(view: &View) -> Page {
    are_you_sure(
        view,
        control_name(view, Control::Hint),
        say!(view, "hint.costs-medal"),
        say!(view, "hint.show"),
        Command::Hint,
    )
}
