//! The result of a run.

use crate::content::{Control, Stat};
use crate::game::{Command, RunEnd, RunResult};
use crate::ui::describe::cards::home::add_run_aftermath;
use crate::ui::describe::words::home::duration_words;
use crate::ui::screens::page::{Page, PageContext, PageShape, Row};
use crate::ui::state::view::{number, say, signed};
use crate::ui::widgets::card::Card;
use crate::ui::widgets::intent::Intent;

pub fn result_page(context: &PageContext, result: &RunResult) -> Page {
    let (view, color) = (context.view, context.view.color);
    let is_cave =
        result.tower.and_then(|tower| view.data.get(tower)).is_some_and(|tower| tower.cave.is_some());
    let icon = result.medal.map_or(view.hero_portrait(), |medal| view.medal(medal));
    let mut card = Card::new(Some(icon), say!(view, &format!("result.{}", result.end.name())));
    card.has_large_title = true;
    card.note = result.tower.map(|tower| {
        (
            say!(
                view,
                if is_cave { "cave.depth" } else { "hud.floor" },
                name = view.name(tower),
                n = result.floor
            ),
            color.text,
        )
    });
    if result.tower.is_some() {
        let beats_par = result.par_score.is_some_and(|par| result.score >= par);
        card.pair(
            say!(view, "run.score"),
            result.score.to_string(),
            if beats_par { color.good } else { color.text },
        );
        let par = result.par_score.map_or_else(|| say!(view, "run.no-par"), |par| par.to_string());
        if !is_cave {
            card.pair(say!(view, "table.par"), par, color.gold);
        }
    }
    card.pair(view.stat(Stat::Hp), result.hp.to_string(), color.text);
    card.pair(
        say!(view, "trip.time"),
        duration_words(view, view.game.profile().home.run_stats.seconds),
        color.text,
    );
    card.pair(say!(view, "run.seed"), result.seed.to_string(), color.text);
    card.rule();
    card.pair(say!(view, "result.paid"), number(result.paid.mogu), color.warn);
    for (&item, &count) in &result.paid.items {
        card.pair(view.name(item), signed(count), color.magic);
    }
    if result.lost_mogu > 0 {
        card.pair(say!(view, "result.left-behind"), number(result.lost_mogu), color.bad);
    }
    if !context.session.is_jump_in() {
        add_run_aftermath(view, &mut card);
    }
    card.rule();
    match result.medal {
        Some(medal) => card.text(say!(view, &format!("medal.{}", medal.name())), color.gold),
        None if result.end == RunEnd::Won && result.tower.is_some() && !is_cave => {
            card.text(say!(view, "result.no-medal"), color.dim)
        }
        None => {}
    }
    let daily = result.tower.and_then(|tower| view.game.profile().best.get(&tower)?.daily);
    if let Some(daily) = daily.filter(|daily| daily.seed == result.seed && result.pure && !result.hinted) {
        card.text(say!(view, "daily.counted", n = number(daily.score)), color.gold);
    }
    if context.session.replay_path().is_some() {
        card.text(say!(view, "result.replay"), color.faint);
    }
    let mut rows = Vec::new();
    if view.game.can_undo_loss() {
        // Undo is selected first, so that a hasty press of Confirm loses nothing.
        let undo = Row::new(say!(view, "result.undo"), Intent::Send(Command::Undo));
        rows.push(undo.with_note(view.prompt(Control::Undo), color.dim));
        let accept = if context.session.is_jump_in() { "page.close" } else { "leave.home" };
        rows.push(Row::new(say!(view, accept), Intent::Back));
    }
    Page::new(card, rows).with_shape(PageShape::Report)
}
