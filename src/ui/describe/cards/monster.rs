//! The cards of monsters, with the forecast of each fight.

use crate::content::{Stat, Trait};
use crate::rules::{Creature, Exchange, Foe, Forecast, cave, short};
use crate::ui::describe::words::stats::{change_words, counted_name, danger_color, trait_words};
use crate::ui::state::view::{View, number, say};
use crate::ui::widgets::card::Card;

pub fn cave_monster_card(view: &View, creature: &Creature) -> Option<Card> {
    let ((foe, habit), hero, color) =
        (cave::kind(view.level, creature.entity)?, &view.world.hero, view.color);
    let (monster, hp) = (view.data.get(foe.id)?, creature.hp(foe));
    let mut card = Card::new(Some(view.sprite(foe.id)), view.name(foe.id));
    let doing = say!(view, &format!("doing.{}", creature.doing(foe, habit)));
    card.note = Some((doing, if creature.is_alert() { color.bad } else { color.dim }));
    for &rule in &foe.traits {
        card.text(trait_words(view, rule), color.magic);
    }
    card.pair(view.stat(Stat::Hp), format!("{} / {}", number(hp), number(foe.hp)), color.text);
    let pace = cave::pace(view.level, hero, foe);
    card.pair(say!(view, "cave.pace"), format!("{pace}%"), if pace > 100 { color.warn } else { color.text });
    card.rule();

    let (Exchange { dealt, taken, .. }, first) =
        (Exchange::between(hero, foe), cave::next_blow(view.level, hero, creature, foe));
    card.pair(
        say!(view, if first > dealt { "cave.ambush" } else { "cave.your-blow" }),
        number(first),
        color.good,
    );
    card.pair(say!(view, "cave.its-blow"), number(taken), danger_color(view, Some(taken)));
    match cave::duel(view.level, hero, creature, foe) {
        Some(fight) => {
            card.pair(say!(view, "cave.blows"), number(fight.rounds), color.text);
            let cost = say!(view, "foe.hp", n = number(fight.damage));
            card.pair(say!(view, "cave.about"), cost, danger_color(view, Some(fight.damage)));
        }
        None => card.text(say!(view, "foe.unbeatable"), color.bad),
    }
    let (gold, exp) = foe.reward(hero);
    card.text(say!(view, "foe.reward", gold = number(gold), exp = number(exp)), color.gold);
    if monster.mogu > 0 {
        card.text(change_words(view, Stat::Mogu, monster.mogu), color.warn);
    }
    Some(card)
}

/// A monster's numbers as it would fight the hero.
fn foe_stats(view: &View, foe: &Foe) -> [(Stat, i64); 5] {
    let own = |stat, value| {
        (stat, if foe.traits.contains(&Trait::Mimic) { view.world.hero.fighting(stat) } else { value })
    };
    let ([patk, matk], [pdef, mdef]) = (foe.attack, foe.defence);
    [
        (Stat::Hp, foe.hp),
        own(Stat::Patk, patk),
        own(Stat::Pdef, pdef),
        own(Stat::Matk, matk),
        own(Stat::Mdef, mdef),
    ]
}

/// Its HP, the stronger of its attacks, and its defence, in a line.
pub fn foe_summary(view: &View, foe: &Foe) -> String {
    let [hp, patk, pdef, matk, _] = foe_stats(view, foe).map(|(_, value)| value);
    let key = if matk > patk { "book.gist-magic" } else { "book.gist" };
    say!(view, key, hp = short(hp), attack = short(patk.max(matk)), defence = short(pdef))
}

/// A monster and the forecast of its fight.
pub fn fight_card(view: &View, foe: &Foe) -> Card {
    let (hero, color) = (&view.world.hero, view.color);
    let mut card = Card::new(Some(view.sprite(foe.id)), view.name(foe.id));
    let monster = view.data.get(foe.id);
    card.note = monster.filter(|monster| monster.boss).map(|_| (say!(view, "foe.boss"), color.bad));
    let faster = foe.spd > hero[Stat::Spd] && !foe.traits.contains(&Trait::FirstStrike);
    for &rule in &foe.traits {
        card.text(trait_words(view, rule), color.magic);
    }
    if faster {
        card.text(say!(view, "foe.faster", n = number(foe.spd)), color.magic);
    }
    for (stat, value) in foe_stats(view, foe) {
        if value > 0 || !matches!(stat, Stat::Matk | Stat::Mdef) {
            card.pair(view.stat(stat), number(value), color.text);
        }
    }
    card.rule();
    add_forecast(view, &mut card, &foe.forecast(hero));
    card
}

/// The fight's card with the monster's rewards added.
pub fn foe_card(view: &View, foe: &Foe) -> Card {
    let (mut card, color, monster) = (fight_card(view, foe), view.color, view.data.get(foe.id));
    let (gold, exp) = foe.reward(&view.world.hero);
    card.text(say!(view, "foe.reward", gold = number(gold), exp = number(exp)), color.gold);
    if let Some(monster) = monster {
        for give in &monster.give {
            card.text(counted_name(view, give.item, give.count), color.gold);
        }
        if monster.mogu > 0 {
            card.text(change_words(view, Stat::Mogu, monster.mogu), color.warn);
        }
    }
    card
}

fn add_forecast(view: &View, card: &mut Card, forecast: &Forecast) {
    let color = view.color;
    match forecast.fight {
        Some(fight) => {
            let label = say!(view, if forecast.fatal { "foe.fatal" } else { "foe.cost" });
            card.pair(
                label,
                say!(view, "foe.hp", n = number(fight.damage)),
                danger_color(view, Some(fight.damage)),
            );
            card.pair(say!(view, "foe.rounds"), number(fight.rounds), color.text);
        }
        None => card.text(say!(view, "foe.unbeatable"), color.bad),
    }
    let mut saved = 0;
    for point in &forecast.breakpoints {
        let label = say!(view, "foe.more-attack", n = number(point.attack));
        match point.saves {
            Some(saves) if saves <= saved => {}
            Some(saves) => card.pair(label, say!(view, "foe.saves", n = number(saves)), color.good),
            None => card.pair(
                label,
                say!(view, "foe.hp", n = number(point.damage)),
                danger_color(view, Some(point.damage)),
            ),
        }
        saved = saved.max(point.saves.unwrap_or(0));
    }
    if let Some(saves) =
        forecast.defence_saves.filter(|_| forecast.fight.is_some_and(|fight| fight.damage > 0))
    {
        let tone = if saves > 0 { color.good } else { color.faint };
        card.pair(say!(view, "foe.more-defence"), say!(view, "foe.saves", n = number(saves)), tone);
    }
}
