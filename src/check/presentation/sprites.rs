//! Checks whether every sprite can be drawn in the palette's colours.

use std::collections::{BTreeMap, BTreeSet};

use crate::check::report::report;
use crate::content::{Data, PaletteData, SpriteData};
use crate::grid::Pos;
use crate::xdata::{Code, DefKind, Diagnostic, Place, Rows, quoted};

const CLEAR: char = '.';

/// Where a letter that is not in the palette is first used, and in how many places.
type UnknownColors<'a> = BTreeMap<char, (Place<'a>, Option<Pos>, usize)>;

/// The letters that a sprite may use. Every pixel is looked up, so ASCII has a table.
struct Colors {
    all: BTreeSet<char>,
    ascii: [bool; 128],
}

impl Colors {
    fn new(palette: &PaletteData) -> Self {
        let all: BTreeSet<char> = palette.color.iter().map(|color| color.char).chain([CLEAR]).collect();
        Self { ascii: std::array::from_fn(|code| all.contains(&char::from(code as u8))), all }
    }

    fn has(&self, letter: char) -> bool {
        self.ascii.get(letter as usize).copied().unwrap_or_else(|| self.all.contains(&letter))
    }
}

pub fn check(data: &Data, found: &mut Vec<Diagnostic>) {
    let Some(palette) = PaletteData::DEFAULT_ID.and_then(|id| data.palettes.find(id)) else { return };
    let colors = Colors::new(palette);
    let repeats = repeats(data, palette, found);
    let mut unknown = UnknownColors::new();
    for sprite in data.sprites.iter() {
        if sprite.bob.is_some_and(|bob| (1..=bob.into()).contains(&data.sprite_size(sprite)[1])) {
            let (place, help) = (data.place(sprite.id).field("bob"), "make it less than the sprite's height");
            report(found, Code::OutOfRange, place, "`bob` leaves no row to sink", help);
        }
        if swaps(sprite, data.place(sprite.id), &colors, &mut unknown, found) {
            pictures(sprite, data.place(sprite.id), &colors, &mut unknown, found);
        }
    }
    // A letter typed twice in the palette was probably meant to be the one that is missing.
    for (letter, (place, pos, count)) in unknown.into_iter().filter(|_| !repeats).take(20) {
        let more = if count > 1 { format!(" (used in {count} places)") } else { String::new() };
        let message = format!("{} is not in the palette{more}", quoted(&letter.to_string()));
        let help = format!(
            "add a `color` to the palette, or use `.` or one of {}",
            String::from_iter(colors.all.iter().take(100))
        );
        found.push(Diagnostic::new(
            Code::UnknownColor,
            pos.map_or(place.location(), |pos| place.cell(pos)),
            message,
            help,
        ));
    }
}

/// A mod may append a colour to overrule one, but one file may not give a letter twice.
fn repeats(data: &Data, palette: &PaletteData, found: &mut Vec<Diagnostic>) -> bool {
    let (before, mut seen) = (found.len(), BTreeMap::new());
    for (index, color) in palette.color.iter().enumerate() {
        let place = data.place(palette.id).field("color").item(index).field("char");
        if color.char == CLEAR {
            report(found, Code::Conflict, place, "`.` is always clear", "choose another character");
        }
        let here = place.location();
        if let Some(first) = seen.insert(color.char, here.clone()).filter(|first| first.path() == here.path())
        {
            let message = format!("the colour `{}` is given twice", color.char);
            found.push(
                Diagnostic::new(Code::Duplicate, here, message, "give one another character")
                    .with(first, "first given here"),
            );
        }
    }
    found.len() > before
}

/// Returns true if the sprite's colour swaps have no errors.
fn swaps<'a>(
    sprite: &SpriteData,
    place: Place<'a>,
    colors: &Colors,
    unknown: &mut UnknownColors<'a>,
    found: &mut Vec<Diagnostic>,
) -> bool {
    let before = found.len();
    for (index, swap) in sprite.swap.iter().enumerate() {
        let to = place.field("swap").item(index).field("to");
        if swap.from.chars().count() != swap.to.chars().count() {
            let message = format!("{} is not as long as {}", quoted(&swap.to), quoted(&swap.from));
            report(found, Code::Conflict, to, message, "give `to` one character for each in `from`");
        }
        for letter in swap.to.chars().filter(|letter| !colors.has(*letter)) {
            unknown.entry(letter).or_insert((to, None, 0)).2 += 1;
        }
    }
    found.len() == before
}

fn pictures<'a>(
    sprite: &SpriteData,
    place: Place<'a>,
    colors: &Colors,
    unknown: &mut UnknownColors<'a>,
    found: &mut Vec<Diagnostic>,
) {
    let swapped: BTreeSet<char> = sprite.swap.iter().flat_map(|swap| swap.from.chars()).collect();
    let frames =
        sprite.frame.iter().enumerate().map(|(index, frame)| (&frame.0, place.field("frame").item(index)));
    let Some(Rows(first)) = &sprite.rows else { return };
    for (picture, place) in [(first, place.field("rows"))].into_iter().chain(frames) {
        let [size, wanted] = [picture, first].map(|grid| (grid.width(), grid.height()));
        if size != wanted {
            let message =
                format!("this frame is {}×{}, but the sprite is {}×{}", size.0, size.1, wanted.0, wanted.1);
            report(found, Code::RaggedRows, place, message, "draw every frame the same size");
        }
        let is_unknown = |letter: &char| !colors.has(*letter) && !swapped.contains(letter);
        if picture.cells().iter().any(is_unknown) {
            let mut counted = BTreeSet::new();
            for (pos, &letter) in
                picture.iter().filter(|&(_, letter)| is_unknown(letter) && counted.insert(letter))
            {
                unknown.entry(letter).or_insert((place, Some(pos), 0)).2 += 1;
            }
        }
    }
}
