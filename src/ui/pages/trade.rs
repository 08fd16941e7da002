//! Meeting people: speech, questions, shops, and the choice of one item among several.

use super::{Page, Pages, Row, Shape};
use crate::rules::{Action, Deal, Role, ThingIx};
use crate::ui::card::Card;
use crate::ui::intent::{Intent, rehearse};
use crate::ui::view::{number, say};
use crate::xdata::defs::{Moment, NpcData, Stat};
use crate::xdata::{Id, Text};

impl Pages<'_> {
    pub(super) fn talk(&self, who: Option<Id<NpcData>>, text: &Text) -> Page {
        let view = &self.view;
        let mut card = who.map(|who| Card::new(Some(view.sprite(who)), view.name(who))).unwrap_or_default();
        card.text(view.texts.phrase(text), view.color.text);
        Page::new(card, Vec::new()).shaped(Shape::Speech)
    }

    pub(super) fn question(&self) -> Option<Page> {
        let (view, stage, now) = (&self.view, self.view.stage, self.view.now);
        let (question, site) = (stage.question(now)?, now.asking?);
        let is_talk = stage.trigger(site)?.on == Moment::Talk;
        let mut speakers =
            site.npc.into_iter().chain(stage.things_at(now, now.at.at(self.faced)).filter(|_| is_talk));
        let who =
            speakers.find_map(|thing| if let Role::Npc(npc) = *stage.role(thing) { Some(npc) } else { None });
        let rows = (1..).zip(&question.choices).map(|(number, (choice, _))| {
            let (answer, text) = (Action::Choose(number), view.texts.phrase(&choice.text));
            let why_not = rehearse(stage, now, answer).err().map(|why| view.refusal_words(why));
            Row::new(format!("{number}. {text}"), Intent::Send(answer.into())).unless(why_not)
        });
        Some(Page { rows: rows.collect(), ..self.talk(who, &question.text.cloned().unwrap_or_default()) })
    }

    pub(super) fn shop(&self, thing: ThingIx) -> Option<Page> {
        let (view, color) = (&self.view, self.view.color);
        let Role::Shop(shop) = *view.stage.role(thing) else { return None };
        let mut card = Card::new(Some(view.sprite(shop)), view.name(shop));
        view.data
            .get(shop)?
            .greeting
            .iter()
            .for_each(|greeting| card.text(view.texts.phrase(greeting), color.text));
        let deals: Vec<_> = view.stage.deals(view.now, thing).collect();
        let is_taken = |stat: &&Stat| deals.iter().any(|deal| deal.offer.currency() == **stat);
        let purse = Stat::ALL.iter().filter(is_taken).map(|&stat| self.price(stat, view.now.hero[stat]));
        card.note =
            Some((say!(view, "shop.purse", purse = purse.collect::<Vec<_>>().join(", ")), color.gold));
        Some(Page::new(card, deals.iter().map(|deal| self.offer(deal)).collect()))
    }

    fn offer(&self, &Deal { offer, price, scale, refusal }: &Deal) -> Row {
        let (view, color, hero, buy) =
            (&self.view, self.view.color, &self.view.now.hero, Action::Buy(offer.id));
        let mut card = Card::new(Some(view.sprite(offer.id)), view.name(offer.id));
        view.add_gains(&mut card, &offer.effect, &offer.give, scale);
        card.rule();
        for effect in &offer.effect {
            card.pair(
                say!(view, "shop.now", stat = view.stat(effect.stat)),
                number(hero[effect.stat]),
                color.text,
            );
        }
        for give in offer
            .give
            .iter()
            .filter(|give| view.data.get(give.item).is_some_and(|item| item.kept().is_some()))
        {
            card.pair(say!(view, "cell.held"), number(hero.bag.count(give.item)), color.text);
        }
        if let Some(limit) = offer.limit {
            card.pair(say!(view, "shop.left"), number((limit - hero.bought(offer.id)).max(0)), color.text);
        }
        let row = Row::about(card, Some(Intent::SendHere(buy.into())))
            .noted(self.price(offer.currency(), price), color.gold);
        row.unless(refusal.map(|why| view.refusal_words(why)))
    }

    fn price(&self, stat: Stat, amount: i64) -> String {
        say!(self.view, "shop.price", n = number(amount), stat = self.view.stat(stat))
    }

    pub(super) fn one_of(&self, thing: ThingIx) -> Page {
        let (view, stage, now) = (&self.view, self.view.stage, self.view.now);
        let mut card = Card::new(None, say!(view, "shop.choose-one"));
        card.text(say!(view, "shop.others-vanish"), view.color.dim);
        let rows = view.rivals(thing).filter_map(|other| {
            let Role::Item { item, .. } = *stage.role(other) else { return None };
            let take = Action::Goto(stage.thing(other).place.pos);
            let row = Row::about(view.item_card(item, stage.scale(other)), Some(Intent::Send(take.into())));
            Some(row.unless(rehearse(stage, now, take).err().map(|why| view.refusal_words(why))))
        });
        Page::new(card, rows.collect())
    }
}
