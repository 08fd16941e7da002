//! All the hubs together, and the one list of the kinds of definition.

use super::defs::*;
use super::{Def, Id, XData};

macro_rules! kinds {
    ($($hub:ident: $def:ty = $kind:literal $(or $default:literal)?,)*) => {
        /// One complete, checked set of static content.
        #[derive(Default)]
        pub struct Data {
            $(pub $hub: XData<$def>,)*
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
    palettes: PaletteData = "palette" or "main",
    sprites: SpriteData = "sprite",
    languages: LanguageData = "language",
}

impl Data {
    pub fn get<T: Def>(&self, id: Id<T>) -> Option<&T> {
        T::hub(self).get(id)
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
