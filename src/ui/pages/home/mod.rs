//! The pages of the permanent game. In the village, the bag leads to them all.

mod gear;
mod goods;
mod meadow;
mod records;
mod words;

use super::{Page, Pages, Row};
use crate::content::{Def, GearSlotData, ItemData, Keep, StatBlock, Tally, TowerData};
use crate::game::{Command, HomeCommand, PieceId};
use crate::ui::card::Card;
use crate::ui::intent::{Intent, Screen};
use crate::ui::view::{number, say};
use crate::xdata::Id;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HomeScreen {
    /// Skills and permanent items.
    Keepsakes,
    Gear,
    Slot(Id<GearSlotData>),
    /// Whether to wear what was just bought.
    NewPiece(PieceId),
    Sell,
    Food,
    Skins,
    Achievements,
    Records,
    Encounter,
}

impl From<HomeScreen> for Intent {
    fn from(screen: HomeScreen) -> Self {
        Self::Open(Screen::Home(screen))
    }
}

impl Pages<'_> {
    pub(super) fn home(&self, screen: HomeScreen) -> Option<Page> {
        Some(match screen {
            HomeScreen::Keepsakes => self.bag(),
            HomeScreen::Gear => self.gear(),
            HomeScreen::Slot(slot) => self.gear_slot(self.view.data.get(slot)?),
            HomeScreen::NewPiece(piece) => self.new_piece(piece)?,
            HomeScreen::Sell => self.sell(),
            HomeScreen::Food => self.food(),
            HomeScreen::Skins => self.skins(),
            HomeScreen::Achievements => self.achievements(),
            HomeScreen::Records => self.records(),
            HomeScreen::Encounter => self.encounter()?,
        })
    }

    /// The bag as it is in the village.
    pub(super) fn satchel(&self) -> Page {
        let (view, color, profile) = (&self.view, self.view.color, self.view.game.profile());
        let hero = self.hero_card();
        let tally = |tally| number(profile.tally(view.data, tally, None));
        let first = |keep| view.game.owned(keep).next().map(|(item, _)| view.sprite(item.id));
        let any = |keep| {
            view.data.items.iter().find(|item| item.keep == Some(keep)).map(|item| view.sprite(item.id))
        };
        let portions = view.game.owned(Keep::Food).map(|(_, count)| count).fold(0, i64::saturating_add);
        let earned = format!("{}/{}", tally(Tally::Achievements), view.data.achievements.iter().count());
        let skill = view.data.hero().skills.first().map(|&skill| view.sprite(skill));
        let rows = [
            (HomeScreen::Gear, "gear.title", self.gear_icon(), tally(Tally::Pieces)),
            (HomeScreen::Food, "food.title", first(Keep::Food).or_else(|| any(Keep::Food)), number(portions)),
            (HomeScreen::Skins, "skin.title", Some(view.hero_portrait()), tally(Tally::Skins)),
            (HomeScreen::Keepsakes, "satchel.keepsakes", skill, String::new()),
            (HomeScreen::Achievements, "achievements.title", Some(view.art.look.icon.gold_medal), earned),
            (
                HomeScreen::Records,
                "records.title",
                Some(view.art.look.icon.mogu),
                view.duration(profile.play_seconds),
            ),
        ];
        let row = |(screen, key, icon, note): (HomeScreen, &str, _, String)| {
            Row { icon, detail: Some(hero.clone()), ..Row::new(say!(view, key), screen.into()) }
                .noted(note, color.dim)
        };
        let moods = [(view.stamina_card(), view.stamina_words()), (view.gloom_card(), view.gloom_words())];
        let moods = moods
            .into_iter()
            .filter_map(|(card, words)| words.map(|(words, tone)| Row::about(card, None).noted(words, tone)));
        Page::new(
            Card::new(None, say!(view, "control.bag")),
            rows.into_iter().map(row).chain(moods).collect(),
        )
    }

    /// In a run, the bag's way to the equipment.
    pub(super) fn gear_row(&self) -> Option<Row> {
        let (icon, detail) = (self.gear_icon(), Some(self.hero_card()));
        let row = Row { icon, detail, ..Row::new(say!(self.view, "gear.title"), HomeScreen::Gear.into()) };
        (!self.view.is_village()).then_some(row)
    }

    /// Whether an item is listed with the equipment, or at home with the food.
    pub(super) fn has_own_page(&self, item: Id<ItemData>) -> bool {
        let is_food = |item: &ItemData| item.keep == Some(Keep::Food) && self.view.is_village();
        self.view.data.get(item).is_some_and(|item| item.wear.is_some() || is_food(item))
    }

    /// A tower's door with what opens it, if it is shut.
    pub(super) fn with_lock(&self, mut door: Page, tower: Id<TowerData>) -> Page {
        let view = &self.view;
        if view.game.lock(tower).is_some() {
            view.add_lock(&mut door.card, tower);
            door.card.icon = view.data.home().and_then(|home| home.lock_sprite);
            door.rows = door
                .rows
                .into_iter()
                .take(1)
                .map(|row| row.unless(Some(say!(view, "deny.locked"))))
                .collect();
        }
        door
    }

    /// The hero with all training and equipment.
    pub(super) fn hero_card(&self) -> Card {
        let (view, actor) = (&self.view, self.view.data.hero());
        let hero = view.game.profile().hero(view.data);
        let mut card = Card::new(Some(view.hero_portrait()), view.texts.name(&actor.name, actor.id));
        for stat in StatBlock::STATS.into_iter().filter(|&stat| hero[stat] > 0) {
            card.pair(view.stat(stat), number(hero[stat]), view.color.text);
        }
        card
    }

    /// A row that sends a command and stays on its page.
    fn home_row(&self, card: Card, command: HomeCommand) -> Row {
        let is_away = self.view.game.run().is_some();
        Row::about(card, Some(Intent::SendHere(Command::Home(command))))
            .unless(is_away.then(|| say!(self.view, "deny.away")))
    }

    /// Every definition of a kind, in the order of the data files.
    fn as_written<T: Def>(&self) -> Vec<&T> {
        let data = self.view.data;
        let mut all: Vec<_> = T::hub(data).iter().collect();
        all.sort_by_cached_key(|def| data.place(def.id()).span());
        all
    }
}
