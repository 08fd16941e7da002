//! Speech and questions.

use crate::content::{Moment, NpcData};
use crate::grid::Dir;
use crate::rules::{self, Action, Role};
use crate::ui::describe::words::refusals::refusal_words;
use crate::ui::screens::page::{Page, PageContext, PageShape, Row};
use crate::ui::state::tool::simulate;
use crate::ui::state::view::View;
use crate::ui::widgets::card::Card;
use crate::ui::widgets::intent::Intent;
use crate::xdata::{Id, Text};

pub fn talk_page(view: &View, who: Option<Id<NpcData>>, text: &Text) -> Page {
    let mut card = who.map(|who| Card::new(Some(view.sprite(who)), view.name(who))).unwrap_or_default();
    card.text(view.texts.phrase(text), view.color.text);
    Page::new(card, Vec::new()).with_shape(PageShape::Speech)
}

pub fn question_page(context: &PageContext) -> Option<Page> {
    let (view, level, world) = (context.view, context.view.level, context.view.world);
    let (question, site) = (rules::question(level, world)?, world.asking?);
    let trigger = level.trigger(site)?;
    // After an undo the hero may face away from whoever asked.
    let beside = [context.faced].into_iter().chain(Dir::ALL.map(|dir| world.at.pos.step(dir)));
    let listeners = beside.flat_map(|pos| level.entities_at(world, world.at.at(pos))).filter(|&entity| {
        trigger.on == Moment::Talk && trigger.at.as_ref().is_none_or(|at| at.contains(level.mark(entity)))
    });
    let mut speakers = site.npc.into_iter().chain(listeners);
    let who =
        speakers.find_map(|entity| if let Role::Npc(npc) = *level.role(entity) { Some(npc) } else { None });
    let rows = (1..).zip(&question.choices).map(|(number, (choice, _))| {
        let (answer, text) = (Action::Choose(number), view.texts.phrase(&choice.text));
        let disabled_reason = simulate(level, world, answer).err().map(|why| refusal_words(view, why));
        Row::new(format!("{number}. {text}"), Intent::Send(answer.into())).disabled_if(disabled_reason)
    });
    Some(Page { rows: rows.collect(), ..talk_page(view, who, &question.text.cloned().unwrap_or_default()) })
}
