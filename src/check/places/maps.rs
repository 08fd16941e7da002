//! Checks whether the exits between maps lead somewhere, and the villagers can walk their rounds.

use std::sync::Arc;

use crate::check::floors::map_view::MapView;
use crate::check::report::report;
use crate::content::{Data, TileData, did_you_mean};
use crate::rules::{Level, village};
use crate::worldgen;
use crate::xdata::{Code, Diagnostic, quoted};

pub fn check(data: &Data, found: &mut Vec<Diagnostic>) {
    for view in MapView::maps(data) {
        for legend in view.legends_in_use() {
            let (Some(name), Some(map)) = (&legend.at, legend.map) else { continue };
            let Some(tile_map) = data.tile_map(map).filter(|tile_map| !tile_map.spots.contains_key(name))
            else {
                continue;
            };
            let message = format!("`at` names {}, which `{map}` does not have", quoted(name));
            let help = did_you_mean(name, tile_map.spots.keys().map(|spot| spot.as_str()));
            found.push(Diagnostic::new(Code::Conflict, view.legend_field(legend.char, "at"), message, help));
        }
    }
    rims(data, found);
}

/// A rim is cut into cells, so its size must agree with the interface's `tile`. Whichever changed is at fault.
fn rims(data: &Data, found: &mut Vec<Diagnostic>) {
    let Some(interface) = data.interfaces.iter().next() else { return };
    let (wanted, cell) = ([2 * interface.tile, 3 * interface.tile], data.place(interface.id).field("tile"));
    let rim_of = |tile: &TileData| {
        let sprite = data.get(tile.rim?)?;
        let drawn = ["rows", "sheet"].map(|field| data.place(sprite.id).field(field));
        let layer = drawn.iter().filter(|at| at.is_given()).map(|at| at.location().file.layer).max()?;
        Some((data.place(tile.id).field("rim"), data.sprite_size(sprite), layer))
    };
    let rims: Vec<_> = data.tiles.iter().filter_map(rim_of).filter(|&(_, size, _)| size != [0; 2]).collect();
    let all_agree = rims.len() > 1 && rims.iter().all(|(_, size, _)| *size == rims[0].1);
    let mut mismatched = Vec::new();
    for &(place, [wide, high], layer) in rims.iter().filter(|(_, size, _)| *size != wanted) {
        if wide * 3 == high * 2 && (all_agree || layer < cell.location().file.layer) {
            mismatched.push((place, wide / 2));
        } else {
            let message =
                format!("a rim is {}×{} pixels, and this one is {wide}×{high}", wanted[0], wanted[1]);
            report(found, Code::Conflict, place, message, "see docs/maps.md for its parts");
        }
    }
    if let Some(&(first, side)) = mismatched.first() {
        let message =
            format!("`tile` is {}, but the sprites are drawn for cells of {side} pixels", interface.tile);
        let help = format!(
            "keep it at {side}: the window enlarges the picture, and Tiled maps with tiles of any size are scaled to fit. \
             Another size needs new sprites, with every rim {}×{} pixels",
            wanted[0], wanted[1]
        );
        let label =
            format!("this rim is {}×{}; {} in all need redrawing", 2 * side, 3 * side, mismatched.len());
        found.push(
            Diagnostic::new(Code::Conflict, cell.location(), message, help).with(first.location(), label),
        );
    }
}

/// Checks the villagers' patrol routes. It runs the real rules, so the data must have loaded with no errors.
pub fn rounds(data: &Arc<Data>) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    for map in data
        .maps
        .iter()
        .filter(|map| data.tile_map(map.id).is_some_and(|tile_map| !tile_map.rounds.is_empty()))
    {
        let level = Level::new(data.clone(), worldgen::village(data, map).into());
        let mut missed = village::rounds(&level)
            .iter()
            .filter_map(|round| Some((round.villager, round.missed?)))
            .peekable();
        let Some(view) = missed.peek().and_then(|_| MapView::map(data, map)) else { continue };
        for (walker, stop) in missed {
            let message = format!("this villager finds no way to its stop at {stop}");
            let help = "clear the way, or add a stop between; villagers open no doors and take no teleports";
            let at = view.legend_field(level.mark(walker), "round");
            found.push(Diagnostic::new(Code::Conflict, at, message, help));
        }
    }
    found
}
