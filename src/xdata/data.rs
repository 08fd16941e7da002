//! All the hubs together, and the one list of the kinds of definition.

use schemars::{Schema, SchemaGenerator};

use super::assets::Assets;
use super::defs::*;
use super::diagnostic::Report;
use super::{Def, Files, Id, Place, Table, XData};

macro_rules! kinds {
    ($($hub:ident: $def:ty = $kind:literal $(or $default:literal)?,)*) => {
        /// One complete, checked set of static content.
        pub struct Data {
            $(pub $hub: XData<$def>,)*
            pub(super) assets: Assets,
        }

        pub(super) const KIND_NAMES: &[&str] = &[$($kind),*];

        /// Each kind's name, default id and schema.
        pub(super) fn schemas(generator: &mut SchemaGenerator) -> Vec<(&'static str, Option<&'static str>, Schema)> {
            vec![$(($kind, <$def>::DEFAULT_ID, generator.subschema_for::<$def>())),*]
        }

        impl Data {
            /// `tables` holds one for each kind, in order.
            pub(super) fn from_tables(tables: Vec<Table>, report: &mut Report) -> Option<Self> {
                let mut tables = tables.into_iter();
                Some(Self { $($hub: XData::new(tables.next()?, report),)* assets: Assets::default() })
            }

            /// The untyped side of every hub.
            pub fn tables(&self) -> impl Iterator<Item = &Table> + Clone {
                [$(self.$hub.table()),*].into_iter()
            }
        }

        $(impl Def for $def {
            const KIND: &'static str = $kind;
            $(const DEFAULT_ID: Option<&'static str> = Some($default);)?

            fn id(&self) -> Id<Self> {
                self.id
            }

            fn hub(data: &Data) -> &XData<Self> {
                &data.$hub
            }
        })*
    };
}

kinds! {
    games: GameData = "game" or "main",
    actors: ActorData = "actor",
    monsters: MonsterData = "monster",
    items: ItemData = "item",
    skills: SkillData = "skill",
    offers: OfferData = "offer",
    shops: ShopData = "shop",
    npcs: NpcData = "npc",
    tiles: TileData = "tile",
    themes: ThemeData = "theme",
    slots: SlotData = "slot",
    templates: FloorTemplateData = "floor-template",
    towers: TowerData = "tower",
    maps: MapData = "map",
    homes: HomeData = "home" or "main",
    gear_slots: GearSlotData = "gear-slot",
    achievements: AchievementData = "achievement",
    palettes: PaletteData = "palette" or "main",
    sprites: SpriteData = "sprite",
    instruments: InstrumentData = "instrument",
    sounds: SoundData = "sound",
    feedback: FeedbackData = "feedback" or "main",
    interfaces: InterfaceData = "interface" or "main",
    lessons: LessonData = "lesson",
    languages: LanguageData = "language",
}

impl Data {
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
}
