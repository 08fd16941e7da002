//! Meeting people: speech, questions, shops, and the choice of one item among several.

use super::{HomeScreen, Page, Pages, Row, Shape};
use crate::content::{Moment, NpcData, Stat};
use crate::grid::Dir;
use crate::rules::{self, Action, EntityId, Role};
use crate::ui::card::Card;
use crate::ui::intent::{Intent, rehearse};
use crate::ui::view::{number, say};
use crate::xdata::{Id, Text};

impl Pages<'_> {
    pub(super) fn talk(&self, who: Option<Id<NpcData>>, text: &Text) -> Page {
        let view = &self.view;
        let mut card = who.map(|who| Card::new(Some(view.sprite(who)), view.name(who))).unwrap_or_default();
        card.text(view.texts.phrase(text), view.color.text);
        Page::new(card, Vec::new()).shaped(Shape::Speech)
    }

    pub(super) fn question(&self) -> Option<Page> {
        let (view, level, world) = (&self.view, self.view.level, self.view.world);
        let (question, site) = (rules::question(level, world)?, world.asking?);
        let trigger = level.trigger(site)?;
        // After an undo the hero may face away from whoever asked.
        let beside = [self.faced].into_iter().chain(Dir::ALL.map(|dir| world.at.pos.step(dir)));
        let listeners = beside.flat_map(|pos| level.entities_at(world, world.at.at(pos))).filter(|&entity| {
            trigger.on == Moment::Talk && trigger.at.as_ref().is_none_or(|at| at.contains(level.mark(entity)))
        });
        let mut speakers = site.npc.into_iter().chain(listeners);
        let who = speakers
            .find_map(|entity| if let Role::Npc(npc) = *level.role(entity) { Some(npc) } else { None });
        let rows = (1..).zip(&question.choices).map(|(number, (choice, _))| {
            let (answer, text) = (Action::Choose(number), view.texts.phrase(&choice.text));
            let why_not = rehearse(level, world, answer).err().map(|why| view.refusal_words(why));
            Row::new(format!("{number}. {text}"), Intent::Send(answer.into())).unless(why_not)
        });
        Some(Page { rows: rows.collect(), ..self.talk(who, &question.text.cloned().unwrap_or_default()) })
    }

    pub(super) fn shop(&self, entity: EntityId) -> Option<Page> {
        let (view, color) = (&self.view, self.view.color);
        let Role::Shop(shop) = *view.level.role(entity) else { return None };
        let mut card = Card::new(Some(view.sprite(shop)), view.name(shop));
        view.data
            .get(shop)?
            .greeting
            .iter()
            .for_each(|greeting| card.text(view.texts.phrase(greeting), color.text));
        let deals: Vec<_> = rules::deals(view.level, view.world, entity).collect();
        let is_taken = |stat: &&Stat| deals.iter().any(|deal| deal.offer.currency() == **stat);
        let purse = Stat::ALL.iter().filter(is_taken).map(|&stat| self.price(stat, view.world.hero[stat]));
        card.note =
            Some((say!(view, "shop.purse", purse = purse.collect::<Vec<_>>().join(", ")), color.gold));
        let sell = view.data.get(shop)?.buys.then(|| Row {
            icon: Some(view.art.look.icon.mogu),
            detail: Some(self.hero_card()),
            ..Row::new(say!(view, "sell.title"), HomeScreen::Sell.into())
        });
        Some(Page::new(card, sell.into_iter().chain(deals.iter().map(|deal| self.offer(deal))).collect()))
    }

    pub(super) fn price(&self, stat: Stat, amount: i64) -> String {
        say!(self.view, "shop.price", n = number(amount), stat = self.view.stat(stat))
    }

    pub(super) fn one_of(&self, entity: EntityId) -> Page {
        let (view, level, world) = (&self.view, self.view.level, self.view.world);
        let mut card = Card::new(None, say!(view, "shop.choose-one"));
        card.text(say!(view, "shop.others-vanish"), view.color.dim);
        let rows = view.rivals(entity).filter_map(|other| {
            let Role::Item { item, .. } = *level.role(other) else { return None };
            let take = Action::Goto(level.entity(other).place.pos);
            let (mut card, tried) = (view.item_card(item, level.scale(other)), rehearse(level, world, take));
            tried.iter().for_each(|after| self.add_worth(&mut card, &after.hero));
            Some(
                Row::about(card, Some(Intent::Send(take.into())))
                    .unless(tried.err().map(|why| view.refusal_words(why))),
            )
        });
        Page::new(card, rows.collect())
    }
}
