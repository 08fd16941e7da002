//! Cuts sprites from PNG sheets.

use std::collections::BTreeMap;

use super::loader::{AssetLoader, Cutout};
use crate::content::defs::{SheetCut, SpriteData};
use crate::xdata::{Code, Diagnostic, Id, Location, MAX_SIDE, Place};

/// The frames of every sprite that is cut from a sheet.
#[derive(Default)]
pub struct SpriteFrames(BTreeMap<Id<SpriteData>, Vec<Cutout>>);

impl SpriteFrames {
    pub fn insert(&mut self, sprite: Id<SpriteData>, frames: Vec<Cutout>) {
        self.0.insert(sprite, frames);
    }

    /// The frames of a sprite that is cut from a sheet.
    pub fn cutouts(&self, sprite: &SpriteData) -> Option<&[Cutout]> {
        sprite.sheet.as_ref().and_then(|_| self.0.get(&sprite.id)).map(Vec::as_slice)
    }

    /// A sprite's width and height in pixels.
    pub fn sprite_size(&self, sprite: &SpriteData) -> [i32; 2] {
        let drawn =
            || sprite.rows.as_ref().map_or([0; 2], |rows| [rows.0.width(), rows.0.height()].map(i32::from));
        let cut = self.cutouts(sprite).and_then(<[_]>::first);
        cut.map_or_else(drawn, |cut| cut.size.map(|side| side as i32))
    }
}

/// A sprite's file and its frames.
pub fn cut(
    asset_loader: &mut AssetLoader,
    cut: &SheetCut,
    place: Place,
) -> Result<(Location, Vec<Cutout>), Diagnostic> {
    let at = place.field("file").location();
    let path = AssetLoader::path(&cut.file, &at);
    let sheet = asset_loader.sheet(&path, None, &at)?;
    let width = cut.width.unwrap_or(sheet.width.saturating_sub(cut.x) / cut.frames);
    let size = [width, cut.height.unwrap_or(sheet.height.saturating_sub(cut.y))];
    let corner = |frame| [u64::from(cut.x) + u64::from(frame) * u64::from(width), cut.y.into()];
    let frames: Option<Vec<_>> =
        (0..cut.frames).map(|frame| Cutout::new(&sheet, corner(frame), size)).collect();
    let frames = frames.filter(|_| size.iter().all(|&side| side as usize <= MAX_SIDE)).ok_or_else(|| {
        let (wide, high, most) = (sheet.width, sheet.height, MAX_SIDE);
        let message =
            format!("this does not fit in its sheet of {wide}×{high}, or is over {most} pixels a side");
        Diagnostic::new(
            Code::OutOfRange,
            place.location(),
            message,
            "check `x`, `y`, `width`, `height` and `frames`",
        )
    })?;
    asset_loader.spend_pixels(u64::from(size[0] * size[1]) * u64::from(cut.frames), &at)?;
    Ok((Location::of_path(&path), frames))
}
