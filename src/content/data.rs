//! One complete set of static content.

use std::ops::Deref;
use std::sync::Arc;

use super::assets::{Assets, Cutout, TileMap};
use super::defs::{Hubs, LanguageData, MapData, SpriteData};
use super::text::{self, Texts};
use crate::xdata::{self, Change, Field, Id, LookupError};

/// Every definition, with the maps and pictures that they name. It dereferences to its [`Hubs`], as in
/// `data.monsters` and `data.get(id)`.
pub struct Data {
    hubs: Hubs,
    assets: Assets,
}

impl Deref for Data {
    type Target = Hubs;

    fn deref(&self) -> &Hubs {
        &self.hubs
    }
}

impl Data {
    pub(super) fn new(hubs: Hubs, assets: Assets) -> Self {
        Self { hubs, assets }
    }

    /// A map, ready to walk on and to draw.
    pub fn tile_map(&self, map: Id<MapData>) -> Option<&Arc<TileMap>> {
        self.assets.tile_maps.get(&self.get(map)?.id)
    }

    /// The first map that the last file defines or changes.
    pub fn last_map(&self) -> Result<Id<MapData>, LookupError> {
        let last = self.files().iter().next_back();
        let is_there =
            |field: &Field| last.is_some_and(|last| Arc::ptr_eq(&self.files().locate(field.span).file, last));
        let map = self.maps.table().concrete().find(|map| map.fields.iter().any(is_there));
        map.map(|map| Id::new(&map.id)).ok_or_else(|| LookupError {
            message: format!(
                "{} defines no map",
                last.map(|file| file.path.display().to_string()).unwrap_or_default()
            ),
            help: "name a Tiled .tmx file, or an .xml or .toml file with a `map` in it".into(),
        })
    }

    /// The frames of a sprite that is cut from a sheet.
    pub fn cutouts(&self, sprite: &SpriteData) -> Option<&[Cutout]> {
        self.assets.sprites.cutouts(sprite)
    }

    /// A sprite's width and height in pixels.
    pub fn sprite_size(&self, sprite: &SpriteData) -> [i32; 2] {
        self.assets.sprites.sprite_size(sprite)
    }

    /// The texts of a language. An unknown one gives English.
    pub fn texts(&self, language: &str) -> Texts<'_> {
        Texts::new(self, language)
    }

    /// The language for a code or a system locale: `zh-CN`, `zh_cn.UTF-8` and `zh` all find `zh-CN`.
    pub fn language(&self, code: &str) -> Result<&LanguageData, LookupError> {
        text::find_language(self, code)
    }

    /// Every definition, field and named file that differs from `old`.
    pub fn changes_since(&self, old: &Data) -> Vec<Change> {
        let mut changes = xdata::changes_between(old.tables(), self.tables());
        changes.extend(self.assets.file_changes(&old.assets));
        changes
    }

    /// A hash of everything that can change how a run goes. Art and texts do not count.
    pub fn fingerprint(&self) -> u64 {
        xdata::fingerprint(self.tables())
    }
}
