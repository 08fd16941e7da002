//! The bag. In the village it leads to all the other pages of the permanent game.

use super::gear::gear_icon;
use crate::content::{ItemData, Keep, Stat, Tally};
use crate::rules::Scale;
use crate::ui::describe::cards::home::{gloom_card, hero_card, stamina_card};
use crate::ui::describe::cards::item::{item_card, status_cards, tool_card};
use crate::ui::describe::words::home::{duration_words, gloom_words, stamina_words};
use crate::ui::describe::words::refusals::refusal_words;
use crate::ui::describe::words::stats::{stat_value, status_words};
use crate::ui::screens::page::{Page, Row};
use crate::ui::state::location::Location;
use crate::ui::state::tool::Tool;
use crate::ui::state::view::{View, number, say};
use crate::ui::widgets::card::Card;
use crate::ui::widgets::intent::{HomeScreen, Intent};
use crate::xdata::Id;

/// The bag as it is in the village.
pub fn village_bag_page(view: &View) -> Page {
    let (color, profile) = (view.color, view.game.profile());
    let hero = hero_card(view);
    let tally = |tally| number(profile.tally(view.data, tally, None));
    let first = |keep| view.game.owned(keep).next().map(|(item, _)| view.sprite(item.id));
    let any =
        |keep| view.data.items.iter().find(|item| item.keep == Some(keep)).map(|item| view.sprite(item.id));
    let portions = view.game.owned(Keep::Food).map(|(_, count)| count).fold(0, i64::saturating_add);
    let earned = format!("{}/{}", tally(Tally::Achievements), view.data.achievements.iter().count());
    let skill = view.data.hero().skills.first().map(|&skill| view.sprite(skill));
    let rows = [
        (HomeScreen::Gear, "gear.title", gear_icon(view), tally(Tally::Pieces)),
        (HomeScreen::Food, "food.title", first(Keep::Food).or_else(|| any(Keep::Food)), number(portions)),
        (HomeScreen::Skins, "skin.title", Some(view.hero_portrait()), tally(Tally::Skins)),
        (HomeScreen::Items, "satchel.keepsakes", skill, String::new()),
        (HomeScreen::Achievements, "achievements.title", Some(view.art.interface.icon.gold_medal), earned),
        (
            HomeScreen::Records,
            "records.title",
            Some(view.art.interface.icon.mogu),
            duration_words(view, profile.play_seconds),
        ),
    ];
    let row = |(screen, key, icon, note): (HomeScreen, &str, _, String)| {
        Row { icon, detail: Some(hero.clone()), ..Row::new(say!(view, key), screen.into()) }
            .with_note(note, color.dim)
    };
    let moods = [(stamina_card(view), stamina_words(view)), (gloom_card(view), gloom_words(view))];
    let moods = moods
        .into_iter()
        .filter_map(|(card, words)| words.map(|(words, tone)| Row::about(card, None).with_note(words, tone)));
    Page::new(Card::new(None, say!(view, "control.bag")), rows.into_iter().map(row).chain(moods).collect())
}

/// The bag's row that opens the equipment during a run.
fn gear_row(view: &View) -> Option<Row> {
    let (icon, detail) = (gear_icon(view), Some(hero_card(view)));
    let row = Row { icon, detail, ..Row::new(say!(view, "gear.title"), HomeScreen::Gear.into()) };
    (view.location != Location::Village).then_some(row)
}

/// Whether an item is listed with the equipment, or at home with the food.
fn has_own_page(view: &View, item: Id<ItemData>) -> bool {
    let is_food = |item: &ItemData| item.keep == Some(Keep::Food) && view.location == Location::Village;
    view.data.get(item).is_some_and(|item| item.wear.is_some() || is_food(item))
}

pub fn bag_page(view: &View) -> Page {
    let (color, hero, actor) = (view.color, &view.world.hero, view.data.hero());
    let mut own = Card::new(Some(view.hero_portrait()), view.texts.name(&actor.name, actor.id));
    for &stat in Stat::ALL.iter().filter(|&&stat| hero[stat] > 0 && status_words(view, stat, 0).is_none()) {
        let (value, tone) = stat_value(view, stat);
        own.pair(view.stat(stat), value, tone);
    }
    let in_village = || view.game.run().is_none().then(|| say!(view, "refuse.not-in-tower"));
    let tool_row = |tool: Tool| {
        let disabled_reason = || tool.refusal(view.level, view.world).map(|why| refusal_words(view, why));
        Row::about(tool_card(view, tool), Some(Intent::UseTool(tool)))
            .disabled_if(in_village().or_else(disabled_reason))
    };
    let skills = actor.skills.iter().filter_map(|&skill| view.data.get(skill)).map(|skill| {
        let row =
            tool_row(Tool::Skill(skill.id)).with_note(say!(view, "bag.mp", n = number(skill.mp)), color.info);
        row.disabled_if(
            (skill.level > hero[Stat::Level]).then(|| say!(view, "bag.learned-at", n = skill.level)),
        )
    });
    let (tools, others): (Vec<_>, Vec<_>) = hero
        .bag
        .iter()
        .filter(|&(item, _)| !has_own_page(view, item))
        .partition(|&(item, _)| view.data.get(item).is_some_and(|item| item.is_usable()));
    let tools = tools
        .into_iter()
        .map(|(item, count)| tool_row(Tool::Item(item)).with_note(number(count), color.text));
    let others = others.into_iter().map(|(item, count)| {
        Row::about(item_card(view, item, Scale::NONE), None).with_note(number(count), color.text)
    });
    let statuses = status_cards(view).map(|card| Row::about(card, None));
    let rows = [Row::about(own, None)].into_iter().chain(tools).chain(skills).chain(statuses).chain(others);
    Page::new(Card::new(None, say!(view, "bag.title")), rows.chain(gear_row(view)).collect())
}
