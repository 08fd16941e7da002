//! What every screen is made from: the game, the moment of it that is on show, the art and the language.

use std::cmp::Ordering;

use super::gfx::{Art, SpriteId};
use super::prompt::{Device, KeyLabel};
use crate::content::{
    AchievementData, Colors, Control, Data, Def, GearSlotData, ItemData, MonsterData, NpcData, OfferData,
    ShopData, SkillData, Stat, Texts, TileData, TowerData,
};
use crate::game::{Game, Medal};
use crate::rules::{EntityId, FloorSource, Hero, Level, Role, WorldState, short};
use crate::xdata::{Id, Rgb, Text};

/// A sentence by its key, with its placeholders filled: `say!(view, KEY, n = 3)`.
macro_rules! say {
    ($view:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $view.texts.format($key, &[$((stringify!($name), &$value)),*])
    };
}
pub(super) use say;

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub game: &'a Game,
    /// With `now`, it lags behind the game while an animation plays.
    pub level: &'a Level,
    pub world: &'a WorldState,
    pub data: &'a Data,
    pub art: &'a Art,
    pub color: &'a Colors,
    pub texts: Texts<'a>,
    /// Par's score for this segment.
    pub par_score: Option<i64>,
    pub device: Device,
    pub key_label: KeyLabel,
}

/// A definition that a player can see.
pub trait Shown: Def {
    fn name(&self) -> Option<&Text>;
    fn sprite(&self) -> Option<SpriteId>;
}

macro_rules! shown {
    ($($kind:ty),*) => {$(
        impl Shown for $kind {
            fn name(&self) -> Option<&Text> {
                self.name.as_ref()
            }

            fn sprite(&self) -> Option<SpriteId> {
                self.sprite
            }
        }
    )*};
}
shown!(
    AchievementData,
    GearSlotData,
    ItemData,
    MonsterData,
    NpcData,
    OfferData,
    ShopData,
    SkillData,
    TileData
);

impl Shown for TowerData {
    fn name(&self) -> Option<&Text> {
        self.name.as_ref()
    }

    fn sprite(&self) -> Option<SpriteId> {
        None
    }
}

impl<'a> View<'a> {
    /// A definition's translated name, or its id if it has none or is gone.
    pub fn name<T: Shown>(&self, id: Id<T>) -> &'a str {
        self.data.get(id).and_then(T::name).map_or(id.as_str(), |name| self.texts.phrase(name))
    }

    /// A definition's picture, or the placeholder.
    pub fn sprite<T: Shown>(&self, id: Id<T>) -> SpriteId {
        self.or_missing(self.data.get(id).and_then(T::sprite))
    }

    /// An offer's own name, or that of the first item that it gives.
    pub fn offer_name(&self, id: Id<OfferData>) -> &'a str {
        let given =
            self.data.get(id).filter(|offer| offer.name.is_none()).and_then(|offer| offer.give.first());
        given.map_or_else(|| self.name(id), |give| self.name(give.item))
    }

    pub fn offer_sprite(&self, id: Id<OfferData>) -> SpriteId {
        let given =
            self.data.get(id).filter(|offer| offer.sprite.is_none()).and_then(|offer| offer.give.first());
        given.map_or_else(|| self.sprite(id), |give| self.sprite(give.item))
    }

    pub fn or_missing(&self, sprite: Option<SpriteId>) -> SpriteId {
        sprite.unwrap_or(self.art.look.icon.missing)
    }

    pub fn is_village(&self) -> bool {
        matches!(self.level.layout.floor(0).source, FloorSource::Map(_))
    }

    pub fn medal(&self, medal: Medal) -> SpriteId {
        let icon = &self.art.look.icon;
        match medal {
            Medal::Gold => icon.gold_medal,
            Medal::Silver => icon.silver_medal,
            Medal::Bronze => icon.bronze_medal,
        }
    }

    /// Whether a tower is the first one, for a player who has won none.
    pub fn is_suggested(&self, tower: Id<TowerData>) -> bool {
        self.data.game().first_tower == Some(tower)
            && self.game.profile().best.values().all(|best| best.wins == 0)
    }

    /// The floors of the segment that the hero has been on, from the top down.
    pub fn visited(&self) -> Vec<u16> {
        (0..=self.level.layout.last())
            .rev()
            .filter(|&floor| self.world.visited.contains(floor.into()))
            .collect()
    }

    /// The items of a group of which only one can be had, given any of them.
    pub fn rivals(&self, entity: EntityId) -> impl Iterator<Item = EntityId> {
        let (level, one) = (self.level, self.level.entity(entity));
        let entities = level.entities_on(self.world, one.place.floor);
        entities.filter(move |&other| {
            level.mark(other) == one.mark && matches!(level.role(other), Role::Item { .. })
        })
    }

    /// Two cells of a table, the first coloured by how it compares.
    pub fn beside_par(&self, you: i64, par: i64) -> Vec<(String, Rgb)> {
        let tone = match you.cmp(&par) {
            Ordering::Less => self.color.warn,
            Ordering::Equal => self.color.text,
            Ordering::Greater => self.color.good,
        };
        vec![(short(you), tone), (short(par), self.color.dim)]
    }

    pub fn control_name(&self, control: Control) -> String {
        self.cave_control_name(control)
            .unwrap_or_else(|| self.texts.get(&format!("control.{}", control.name())).into())
    }

    /// The hero's stat as it counts now, and its colour. Where weakness lowers it, the full value follows in brackets.
    pub fn stat_value(&self, stat: Stat) -> (String, Rgb) {
        match (effective(&self.world.hero, stat), self.world.hero[stat]) {
            (value, full) if value == full => (value.to_string(), self.color.text),
            (value, full) => (format!("{} ({})", number(value), number(full)), self.color.bad),
        }
    }

    pub fn stat(&self, stat: Stat) -> String {
        self.texts.get(&format!("stat.{}", stat.name())).into()
    }
}

/// A stat as it counts in a fight: weakness lowers the attacks and defences.
pub fn effective(hero: &Hero, stat: Stat) -> i64 {
    match stat {
        Stat::Patk | Stat::Pdef | Stat::Matk | Stat::Mdef => hero.fighting(stat),
        _ => hero[stat],
    }
}

/// A number in full while it fits a panel, and as `1.2M` beyond that.
pub fn number(value: i64) -> String {
    if value.unsigned_abs() < 1_000_000 { value.to_string() } else { short(value) }
}

pub fn signed(value: i64) -> String {
    format!("{}{}", if value < 0 { "" } else { "+" }, number(value))
}
