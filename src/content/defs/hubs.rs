//! The one list of the kinds of definition, and a hub for each.

use schemars::SchemaGenerator;

use super::*;
use crate::xdata::{
    DefKind, Files, Id, KindDeclaration, LookupError, Place, Purpose, Report, Table, XData, quoted,
};

/// A definition of the game, such as a monster or a tower.
pub trait Def: DefKind {
    fn id(&self) -> Id<Self>;
    fn hub(hubs: &Hubs) -> &XData<Self>;
}

macro_rules! kinds {
    ($($hub:ident: $def:ty = $kind:literal $(or $default:literal)?, $purpose:ident;)*) => {
        /// Every definition, in one hub for each kind.
        pub struct Hubs {
            $(pub $hub: XData<$def>,)*
        }

        pub(in crate::content) const KINDS: &[KindDeclaration] = &[$(KindDeclaration {
            name: $kind,
            default_id: <$def>::DEFAULT_ID,
            purpose: Purpose::$purpose,
            json_schema: SchemaGenerator::subschema_for::<$def>,
        }),*];

        impl Hubs {
            /// `tables` holds one for each kind, in order.
            pub(in crate::content) fn from_tables(tables: Vec<Table>, report: &mut Report) -> Option<Self> {
                let mut tables = tables.into_iter();
                Some(Self { $($hub: XData::new(tables.next()?, report),)* })
            }

            /// The untyped table of every hub.
            pub fn tables(&self) -> impl Iterator<Item = &Table> + Clone {
                [$(self.$hub.table()),*].into_iter()
            }
        }

        $(impl DefKind for $def {
            const KIND: &'static str = $kind;
            $(const DEFAULT_ID: Option<&'static str> = Some($default);)?
        }

        impl Def for $def {
            fn id(&self) -> Id<Self> {
                self.id
            }

            fn hub(hubs: &Hubs) -> &XData<Self> {
                &hubs.$hub
            }
        })*
    };
}

kinds! {
    games: GameData = "game" or "main", Rules;
    actors: ActorData = "actor", Rules;
    monsters: MonsterData = "monster", Rules;
    items: ItemData = "item", Rules;
    skills: SkillData = "skill", Rules;
    offers: OfferData = "offer", Rules;
    shops: ShopData = "shop", Rules;
    npcs: NpcData = "npc", Rules;
    tiles: TileData = "tile", Rules;
    themes: ThemeData = "theme", Cosmetic;
    slots: SlotData = "slot", Rules;
    templates: FloorTemplateData = "floor-template", Rules;
    towers: TowerData = "tower", Rules;
    maps: MapData = "map", Rules;
    homes: HomeData = "home" or "main", Rules;
    gear_slots: GearSlotData = "gear-slot", Rules;
    achievements: AchievementData = "achievement", Rules;
    palettes: PaletteData = "palette" or "main", Cosmetic;
    sprites: SpriteData = "sprite", Picture;
    instruments: InstrumentData = "instrument", Cosmetic;
    sounds: SoundData = "sound", Cosmetic;
    feedback: FeedbackData = "feedback" or "main", Cosmetic;
    interfaces: InterfaceData = "interface" or "main", Cosmetic;
    lessons: LessonData = "lesson", Cosmetic;
    languages: LanguageData = "language", Cosmetic;
}

impl Hubs {
    pub fn get<T: Def>(&self, id: Id<T>) -> Option<&T> {
        T::hub(self).get(id)
    }

    /// Where a definition was written, and from there any part of it:
    /// `data.place(id).field("legend").item(2).location()`.
    pub fn place<T: Def>(&self, id: Id<T>) -> Place<'_> {
        T::hub(self).table().place(id.as_str())
    }

    /// The files that it was loaded from.
    pub fn files(&self) -> &Files {
        &self.games.table().files
    }

    /// The constants of `game.toml`.
    pub fn game(&self) -> &GameData {
        self.games.iter().next().expect("the loader refuses data with no `game`")
    }

    /// The hero that the game names.
    pub fn hero(&self) -> &ActorData {
        self.get(self.game().hero).expect("the loader refuses an unknown id")
    }

    /// The definitions of a kind that a user named.
    pub fn table(&self, kind: &str) -> Result<&Table, LookupError> {
        let names = self.tables().map(|table| table.kind.name);
        self.tables().find(|table| table.kind.name == kind).ok_or_else(|| LookupError {
            message: format!("unknown kind {}", quoted(kind)),
            help: self.games.table().schema.did_you_mean(kind, names),
        })
    }

    pub fn home(&self) -> Option<&HomeData> {
        self.homes.iter().next()
    }

    pub fn stamina(&self) -> Option<&StaminaRules> {
        self.home()?.stamina.as_ref()
    }

    pub fn gloom(&self) -> Option<&GloomRules> {
        self.home()?.gloom.as_ref()
    }

    pub fn meadow(&self) -> Option<&Meadow> {
        self.home()?.meadow.as_ref()
    }

    /// Every tower, in the order that a player meets them: the first tower, the other open ones with caves last, and
    /// then the locked ones in the order of their locks.
    pub fn towers_in_order(&self) -> Vec<&TowerData> {
        let mut towers: Vec<_> = self.towers.iter().collect();
        towers.sort_by_cached_key(|tower| {
            let lock = self.locks().iter().position(|lock| lock.tower == tower.id);
            (lock, self.game().first_tower != Some(tower.id), tower.cave.is_some())
        });
        towers
    }

    pub fn locks(&self) -> &[Lock] {
        self.home().map_or(&[], |home| &home.lock)
    }
}
