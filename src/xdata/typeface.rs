//! Which of the built-in bitmap fonts draws a character.

use embedded_graphics_core::geometry::Point;
use u8g2_fonts::types::VerticalPosition;
use u8g2_fonts::{FontRenderer, fonts};

const CHINESE: FontRenderer = FontRenderer::new::<fonts::u8g2_font_wqy12_t_gb2312>();
const LATIN: FontRenderer = FontRenderer::new::<fonts::u8g2_font_6x12_te>();
const CYRILLIC: FontRenderer = FontRenderer::new::<fonts::u8g2_font_6x12_t_cyrillic>();
const JAPANESE: FontRenderer = FontRenderer::new::<fonts::u8g2_font_b12_t_japanese3>();
const KOREAN: FontRenderer = FontRenderer::new::<fonts::u8g2_font_gulim11_t_korean2>();
/// Smaller than the rest, but it has Traditional Chinese and much punctuation.
const RARE: FontRenderer = FontRenderer::new::<fonts::u8g2_font_boutique_bitmap_9x9_t_all>();

/// `None` if no font has it.
pub fn typeface(letter: char) -> Option<&'static FontRenderer> {
    // The Chinese font has some accented and Cyrillic letters too, but as wide as its own characters.
    let faces: &[&FontRenderer] = match letter {
        '\u{a0}'..='\u{4ff}' => &[&LATIN, &CYRILLIC, &CHINESE, &RARE],
        _ => &[&CHINESE, &JAPANESE, &KOREAN, &LATIN, &RARE],
    };
    let has = |face: &&FontRenderer| {
        face.get_rendered_dimensions(letter, Point::zero(), VerticalPosition::Baseline).is_ok()
    };
    faces.iter().copied().find(has)
}
