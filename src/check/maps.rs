//! Whether the exits between maps lead somewhere, and the villagers can walk their rounds.

use std::sync::Arc;

use super::plan::Plan;
use super::report;
use crate::rules::Stage;
use crate::worldgen;
use crate::xdata::{Code, Data, Diagnostic, did_you_mean, quoted};

pub fn check(data: &Data, found: &mut Vec<Diagnostic>) {
    for plan in Plan::maps(data) {
        for legend in plan.legends_in_use() {
            let (Some(name), Some(map)) = (&legend.at, legend.map) else { continue };
            let Some(chart) = data.chart(map).filter(|chart| !chart.spots.contains_key(name)) else {
                continue;
            };
            let message = format!("`at` names {}, which `{map}` does not have", quoted(name));
            let help = did_you_mean(name, chart.spots.keys().map(|spot| spot.as_str()));
            found.push(Diagnostic::new(Code::Conflict, plan.legend_field(legend.char, "at"), message, help));
        }
    }
    rims(data, found);
}

fn rims(data: &Data, found: &mut Vec<Diagnostic>) {
    let Some(wanted) = data.interfaces.iter().next().map(|look| [2 * look.tile, 3 * look.tile]) else {
        return;
    };
    for tile in data.tiles.iter() {
        let size = tile.rim.and_then(|rim| data.get(rim)).map(|rim| data.sprite_size(rim));
        if let Some([wide, high]) = size.filter(|&size| size != wanted && size != [0; 2]) {
            let message =
                format!("a rim is {}×{} pixels, and this one is {wide}×{high}", wanted[0], wanted[1]);
            report(
                found,
                Code::Conflict,
                data.place(tile.id).field("rim"),
                message,
                "see docs/maps.md for its parts",
            );
        }
    }
}

/// It asks the rules themselves, so the data must have loaded with no errors.
pub fn rounds(data: &Arc<Data>) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    for map in data.maps.iter().filter(|map| data.chart(map.id).is_some_and(|chart| !chart.rounds.is_empty()))
    {
        let stage = Stage::new(data.clone(), worldgen::village(data, map).into());
        let mut missed =
            stage.rounds().iter().filter_map(|round| Some((round.walker, round.missed?))).peekable();
        let Some(plan) = missed.peek().and_then(|_| Plan::map(data, map)) else { continue };
        for (walker, stop) in missed {
            let message = format!("this villager finds no way to its stop at {stop}");
            let help = "clear the way, or add a stop between; villagers open no doors and take no teleports";
            let at = plan.legend_field(stage.thing(walker).mark, "round");
            found.push(Diagnostic::new(Code::Conflict, at, message, help));
        }
    }
    found
}
