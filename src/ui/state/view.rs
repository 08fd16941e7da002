//! A read-only view of what frames are drawn from: the game, the moment on show, the art and the language.

use super::device::{Device, KeyLabel};
use super::location::Location;
use crate::content::{
    AchievementData, Colors, Control, Data, Def, GearSlotData, ItemData, Key, MonsterData, NpcData,
    OfferData, ShopData, SkillData, Stat, Texts, TileData, TowerData,
};
use crate::game::{Game, Medal};
use crate::rules::{Hero, Level, WorldState, short};
use crate::ui::gfx::{Art, SpriteId};
use crate::xdata::{Id, Text};

/// A sentence by its key, with its placeholders filled: `say!(view, KEY, n = 3)`.
macro_rules! say {
    ($view:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $view.texts.format($key, &[$((stringify!($name), &$value)),*])
    };
}
pub(in crate::ui) use say;

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub game: &'a Game,
    /// This and `world` lag behind `game` while an animation plays.
    pub level: &'a Level,
    pub world: &'a WorldState,
    pub location: Location,
    pub data: &'a Data,
    pub art: &'a Art,
    pub color: &'a Colors,
    pub texts: Texts<'a>,
    /// Par's score for this segment.
    pub par_score: Option<i64>,
    pub device: Device,
    pub key_label: KeyLabel,
}

/// A definition with a name and a picture.
pub trait Displayable: Def {
    fn name(&self) -> Option<&Text>;
    fn sprite(&self) -> Option<SpriteId>;
}

macro_rules! shown {
    ($($kind:ty),*) => {$(
        impl Displayable for $kind {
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

impl Displayable for TowerData {
    fn name(&self) -> Option<&Text> {
        self.name.as_ref()
    }

    fn sprite(&self) -> Option<SpriteId> {
        None
    }
}

impl<'a> View<'a> {
    /// The hero from the front, from behind and from the side, in the skin being worn.
    pub fn hero_sprites(&self) -> [Option<SpriteId>; 3] {
        let actor = self.data.hero();
        let own = [actor.sprite, actor.sprite_up, actor.sprite_side];
        self.game.skin().map_or(own, |skin| [skin.sprite, skin.sprite_up, skin.sprite_side])
    }

    pub fn hero_portrait(&self) -> SpriteId {
        self.sprite_or_placeholder(self.hero_sprites()[0])
    }

    pub fn key_name(&self, key: Key) -> String {
        match ((self.key_label)(key), self.texts.find(&format!("key.{}", key.name()))) {
            (Some(printed), _) => printed.to_uppercase().collect(),
            (None, Some(name)) => name.into(),
            (None, None) => key.name().to_uppercase(),
        }
    }

    /// The names of a control's keys on a device.
    pub fn key_names(&self, control: Control, device: Device) -> impl Iterator<Item = String> {
        self.art.interface.keys(control).filter(move |&key| device.has(key)).map(|key| self.key_name(key))
    }

    /// The name of a control's first key on the device in use; empty if it has none there.
    pub fn prompt(&self, control: Control) -> String {
        self.key_names(control, self.device).next().unwrap_or_default()
    }

    /// A definition's translated name, or its id if it has none or is gone.
    pub fn name<T: Displayable>(&self, id: Id<T>) -> &'a str {
        self.data.get(id).and_then(T::name).map_or(id.as_str(), |name| self.texts.phrase(name))
    }

    /// A definition's picture, or the placeholder.
    pub fn sprite<T: Displayable>(&self, id: Id<T>) -> SpriteId {
        self.sprite_or_placeholder(self.data.get(id).and_then(T::sprite))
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

    pub fn sprite_or_placeholder(&self, sprite: Option<SpriteId>) -> SpriteId {
        sprite.unwrap_or(self.art.interface.icon.missing)
    }

    pub fn medal(&self, medal: Medal) -> SpriteId {
        let icon = &self.art.interface.icon;
        match medal {
            Medal::Gold => icon.gold_medal,
            Medal::Silver => icon.silver_medal,
            Medal::Bronze => icon.bronze_medal,
        }
    }

    pub fn stat(&self, stat: Stat) -> String {
        self.texts.get(&format!("stat.{}", stat.name())).into()
    }
}

/// A stat as it counts in a fight: weakness lowers the attacks and defences.
pub fn effective_stat(hero: &Hero, stat: Stat) -> i64 {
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
