//! Checks that every character in the rows means one thing, and that every legend and piece can apply.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};

use super::map_view::{ARRIVAL, BUILT_IN, MapView, STAIRS};
use super::reach::{self, ReachContext};
use crate::check::report::{one_at_most, report};
use crate::content::{Data, Legend, Piece};
use crate::xdata::{Code, Diagnostic, Location, Place, listing, quoted};

/// The most characters with no legend that are reported for one template or map.
const MAX_UNKNOWN_SHOWN: usize = 12;

/// For each parent template and set of missing characters, the index of the diagnostic that reports them.
type ReportedByParent<'a> = BTreeMap<(&'a str, Vec<char>), usize>;

pub fn check(data: &Data, views: &[MapView], found: &mut Vec<Diagnostic>) {
    let context = ReachContext::new(data, views);
    let mut reported = ReportedByParent::new();
    for view in views {
        let before = found.len();
        legends(data, view, found);
        let is_readable = pieces(view, found) && characters(view, &mut reported, found);
        if is_readable {
            stairs(view, found);
        }
        // Reachability is meaningless until the rows and legends have no errors.
        if is_readable && !found[before..].iter().any(Diagnostic::is_error) {
            reach::check(data, view, &context, found);
        }
    }
}

fn legends(data: &Data, view: &MapView, found: &mut Vec<Diagnostic>) {
    for (index, legend) in view.legends.iter().enumerate() {
        let place = view.place.field("legend").item(index);
        one_at_most(place, &["monster", "item", "npc", "shop", "slot", "tower"], found);
        for (field, message, help) in inapplicable(data, legend, view.tile_map.is_some()) {
            let at = view.object(legend.char).unwrap_or_else(|| place.field(field).location());
            found.push(Diagnostic::new(Code::Conflict, at, message, help));
        }
    }
    check_repeated_legends(view, found);
    let marks = &view.marks;
    for legend in view.legends_in_use() {
        let guards =
            legend.opens_after.as_ref().filter(|guards| !guards.chars().any(|guard| marks.contains(&guard)));
        let target = legend.to.filter(|to| legend.floor.is_none() && !marks.contains(to));
        let absent =
            [("opens-after", guards.map(|guards| guards.to_string())), ("to", target.map(String::from))];
        for (field, mark) in absent.into_iter().filter_map(|(field, mark)| Some((field, mark?))) {
            let message = format!("`{field}` names {}, which `{}` does not have", quoted(&mark), view.id);
            let help = "draw that character in the rows, or name one that is there";
            report(found, Code::Conflict, view.legend_place(legend.char).field(field), message, help);
        }
    }
}

/// Warns of two legends for a character in one definition. Overriding a parent's or another mod's legend is allowed.
fn check_repeated_legends(view: &MapView, found: &mut Vec<Diagnostic>) {
    let ancestry = LazyCell::new(|| {
        view.table.entry(view.id).map(|entry| view.table.ancestry(entry)).unwrap_or_default()
    });
    let author =
        |place: Place| (place.location().file.layer, ancestry.get(&place.span()).map(|ancestor| ancestor.id));
    let mut seen = BTreeMap::new();
    for (index, legend) in view.legends.iter().enumerate() {
        let place = view.place.field("legend").item(index);
        if let Some(first) = seen.insert(legend.char, place).filter(|&first| author(first) == author(place)) {
            let message = format!("a later legend for `{}` overrules this one", legend.char);
            let fault = Diagnostic::new(
                Code::NoEffect,
                first.location(),
                message,
                "give one of them another character",
            );
            found.push(fault.with(place.location(), "this one wins"));
        }
    }
}

/// Each field that can do nothing here, why, and the fix.
fn inapplicable(
    data: &Data,
    legend: &Legend,
    is_map: bool,
) -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    let tile = legend.tile.and_then(|tile| data.get(tile));
    let is_solid = tile.is_some_and(|tile| tile.solid && tile.key.is_none())
        && legend.opens_after.is_none()
        && !legend.secret;
    let is_entered =
        legend.monster.is_some() || legend.item.is_some() || legend.to.is_some() || legend.map.is_some();
    let rules = [
        (
            BUILT_IN.contains(&legend.char),
            "char",
            "`#`, `.`, `@` and `>` are built in",
            "choose another character",
        ),
        (
            legend.opens_after.is_some() && legend.tile.is_none(),
            "opens-after",
            "`opens-after` needs a tile to open",
            "add tile=\"gate\"",
        ),
        (
            legend.secret && legend.opens_after.is_some(),
            "secret",
            "a gate cannot also be a secret wall",
            "keep one of them",
        ),
        (
            legend.one_of && legend.item.is_none() && legend.slot.is_none(),
            "one-of",
            "`one-of` applies only to items",
            "add an `item` or a `slot`",
        ),
        (
            legend.floor.is_some() && legend.to.is_none(),
            "floor",
            "`floor` is the floor of `to`, which is left out",
            "add `to`",
        ),
        (
            legend.floor.is_some() && legend.to.is_some() && is_map,
            "floor",
            "a map has no other floors",
            "delete it",
        ),
        (
            legend.tower.is_some() && !is_map,
            "tower",
            "a tower is entered only from a map",
            "move this legend to a `map`",
        ),
        (
            legend.map.is_some() && !is_map,
            "map",
            "an exit leads only from a map",
            "move this legend to a `map`",
        ),
        (
            legend.map.is_some() && legend.to.is_some(),
            "to",
            "an exit cannot also be a teleport",
            "name the cell with `at`",
        ),
        (
            legend.at.is_some() && legend.map.is_none(),
            "at",
            "`at` is a place on `map`, which is left out",
            "add `map`",
        ),
        (legend.round.is_some() && !is_map, "round", "people walk rounds only on a map", "delete it"),
        (
            legend.round.is_some() && legend.npc.is_none(),
            "round",
            "only an `npc` walks a round",
            "add an `npc`",
        ),
        (legend.pause.is_some() && legend.round.is_none(), "pause", "`pause` needs a `round`", "add `round`"),
        (
            legend.slot.is_some() && is_map,
            "slot",
            "only a tower fills slots",
            "name a monster, item, NPC or shop",
        ),
        (
            is_solid && is_entered,
            "tile",
            "this tile is solid, so what is on it can never be reached",
            "use a tile that can be walked on",
        ),
    ];
    rules.into_iter().filter(|rule| rule.0).map(|(_, field, message, help)| (field, message, help))
}

/// Returns true if the pieces have no errors.
fn pieces(view: &MapView, found: &mut Vec<Diagnostic>) -> bool {
    let (before, mut taken) = (found.len(), BTreeSet::new());
    for (index, piece) in view.pieces.iter().enumerate() {
        let (place, so_far) = (view.place.field("piece").item(index), found.len());
        if let Some(mark) = piece.chars.chars().find(|&mark| BUILT_IN.contains(&mark) || !taken.insert(mark))
        {
            let message = format!("`{mark}` is already built in or stands for another part of a piece");
            report(
                found,
                Code::Duplicate,
                place.field("chars"),
                message,
                "use a spare character, such as a digit",
            );
        } else if let Some(mark) = piece.chars.chars().find(|mark| !view.counts.contains_key(mark)) {
            let message = format!("the piece's `{mark}` is not in the rows of `{}`", view.id);
            report(
                found,
                Code::Conflict,
                place.field("chars"),
                message,
                "draw it, or take it out of the piece",
            );
        }
        if found.len() > so_far {
            continue;
        }
        if piece.options.is_empty() {
            report(
                found,
                Code::MissingField,
                place.field("options"),
                "the piece has no options",
                "give at least one",
            );
        }
        let width = piece.chars.chars().count();
        for (index, option) in
            piece.options.iter().enumerate().filter(|(_, option)| option.chars().count() != width)
        {
            let message = format!("the option {} is not as long as {}", quoted(option), quoted(&piece.chars));
            let help = format!("give each option {width} characters, one for each stand-in");
            report(found, Code::Conflict, place.field("options").item(index), message, help);
        }
    }
    found.len() == before
}

/// Each option of each piece, with where it is written.
fn options<'a>(view: &'a MapView) -> impl Iterator<Item = (&'a Piece, &'a str, Place<'a>)> {
    view.pieces.iter().enumerate().flat_map(|(index, piece)| {
        let place = view.place.field("piece").item(index).field("options");
        piece
            .options
            .iter()
            .enumerate()
            .map(move |(index, option)| (piece, option.as_str(), place.item(index)))
    })
}

/// Returns true if every character has a legend. The missing ones are reported as one error, shared by all templates
/// that lack the same characters and have the same parent.
fn characters<'a>(
    view: &MapView<'a>,
    reported: &mut ReportedByParent<'a>,
    found: &mut Vec<Diagnostic>,
) -> bool {
    let is_unknown = |mark: &char| !BUILT_IN.contains(mark) && view.legend(*mark).is_none();
    let place_of = |mark: char| -> Option<(char, Location)> {
        let chosen =
            options(view).find(|(_, option, _)| option.contains(mark)).map(|(.., place)| place.location());
        Some((mark, chosen.or_else(|| Some(view.cell(view.cells_of(mark).next()?)))?))
    };
    let unknown: Vec<char> = view.marks.iter().copied().filter(is_unknown).collect();
    if let Some(fault) = replaced_legend(view, &unknown) {
        found.push(fault);
        return false;
    }
    let mut places: Vec<_> = unknown.iter().copied().take(MAX_UNKNOWN_SHOWN).filter_map(place_of).collect();
    places.sort_by_key(|(_, location)| location.range.start);
    let mut places = places.into_iter();
    let Some((mark, location)) = places.next() else { return unknown.is_empty() };
    let parent = view.table.entry(view.id).and_then(|entry| entry.parent());
    let first = parent
        .map_or(found.len(), |parent| *reported.entry((parent, unknown.clone())).or_insert(found.len()));
    if let Some(first) = found.get_mut(first) {
        first
            .related
            .extend((first.related.len() < MAX_UNKNOWN_SHOWN).then(|| (location, "nor here".into())));
        return false;
    }
    let help = match char::from_u32((mark as u32).wrapping_sub(0xfee0)).filter(char::is_ascii_graphic) {
        Some(ascii) => format!("`{mark}` is full-width: did you mean `{ascii}`?"),
        None if mark == '<' && view.tile_map.is_none() => {
            "for the stairs down, draw `@`, where the hero arrives; for more stairs, give `<` a legend with `to` and `floor`".into()
        }
        None if view.legends.is_empty() && unknown.len() > 2 => {
            "add a `legend` for each, or extend a template that has them".into()
        }
        None => format!("add a `legend` with char=\"{mark}\", or draw a character that has one"),
    };
    let message =
        format!("no legend for {}", listing(unknown.iter().map(char::to_string), MAX_UNKNOWN_SHOWN));
    let fault = Diagnostic::new(Code::NoLegend, location, message, help);
    found.push(places.take(3).fold(fault, |fault, (_, location)| fault.with(location, "nor for this")));
    false
}

/// Detects a `legend` given without `append`, which replaces all of the parent's legends.
fn replaced_legend(view: &MapView, unknown: &[char]) -> Option<Diagnostic> {
    let parent = view.table.entry(view.table.entry(view.id)?.parent()?)?;
    let legends = parent.field("legend")?.value.items().iter().flat_map(|legend| legend.value.fields());
    let inherited: BTreeSet<char> = legends
        .filter(|field| field.of.name == "char")
        .filter_map(|field| field.value.as_str()?.chars().next())
        .collect();
    (!unknown.is_empty() && unknown.iter().all(|mark| inherited.contains(mark))).then(|| {
        let lost = listing(unknown.iter().map(char::to_string), MAX_UNKNOWN_SHOWN);
        let message =
            format!("this legend replaces that of `{}`, which leaves no legend for {lost}", parent.id);
        let help = format!("to add to it instead, give `{}` the field append=\"legend\"", view.id);
        Diagnostic::new(Code::NoLegend, view.place.field("legend").location(), message, help)
    })
}

/// One `@` and at most one `>`, whichever options are drawn.
fn stairs(view: &MapView, found: &mut Vec<Diagnostic>) {
    for (mark, least, help) in [
        (ARRIVAL, 1, "draw exactly one `@`, where the hero arrives"),
        (STAIRS, 0, "draw one `>`; for more stairs, give a legend `to` and `floor`"),
    ] {
        let placed = |piece: &Piece, option: &str| -> usize {
            let pairs = piece.chars.chars().zip(option.chars()).filter(|&(_, chosen)| chosen == mark);
            pairs.filter_map(|(piece_char, _)| view.counts.get(&piece_char)).sum()
        };
        let drawn = view.counts.get(&mark).copied().unwrap_or(0);
        let (mut fewest, mut most) = (drawn, drawn);
        for piece in view.pieces {
            let counts = piece.options.iter().map(|option| placed(piece, option));
            fewest += counts.clone().min().unwrap_or(0);
            most += counts.max().unwrap_or(0);
        }
        if fewest < least || most > 1 {
            let count = if most > 1 { most } else { fewest };
            let when = if fewest == most { "" } else { " under some options of its pieces" };
            let message = format!("the rows have {count} of `{mark}`{when}");
            let location =
                view.cells_of(mark).nth(1).map_or(view.place.field("rows").location(), |pos| view.cell(pos));
            found.push(Diagnostic::new(Code::Arrival, location, message, help));
        }
    }
}
