//! The custom properties that the game reads: where each may stand, and what it must hold.

use tiled::{Properties, PropertyValue};

use super::tag::Tag;
use crate::content::assets::map_builder::Terrain;
use crate::content::defs::{Hubs, MAX_PAUSE};
use crate::content::schema::did_you_mean;
use crate::xdata::{Code, Diagnostic, quoted};

#[derive(Clone, Copy)]
enum PropertyType {
    Flag,
    /// The id of a definition of the kind that the property is named for.
    Id,
    /// Another object, or its name.
    Name,
    Seconds,
}

const TERRAIN_OWNERS: &[&str] = &["tile", "layer", "group", "objectgroup", "object"];
const KNOWN: [(&str, PropertyType, &[&str]); 16] = [
    ("solid", PropertyType::Flag, TERRAIN_OWNERS),
    ("grass", PropertyType::Flag, TERRAIN_OWNERS),
    ("bridge", PropertyType::Flag, TERRAIN_OWNERS),
    ("over", PropertyType::Flag, &["layer", "group", "objectgroup"]),
    ("start", PropertyType::Flag, &["object"]),
    ("npc", PropertyType::Id, &["object"]),
    ("shop", PropertyType::Id, &["object"]),
    ("tower", PropertyType::Id, &["object"]),
    ("item", PropertyType::Id, &["object"]),
    ("monster", PropertyType::Id, &["object"]),
    ("tile", PropertyType::Id, &["object"]),
    ("map", PropertyType::Id, &["object"]),
    ("at", PropertyType::Name, &["object"]),
    ("to", PropertyType::Name, &["object"]),
    ("round", PropertyType::Name, &["object"]),
    ("pause", PropertyType::Seconds, &["object"]),
];

/// Checks a `<property>` inside the tags `open`. One that the game does not read is only a warning.
pub fn check(data: &Hubs, tag: &Tag, open: &[Tag], found: &mut Vec<Diagnostic>) -> Result<(), Diagnostic> {
    let owner = open.iter().rev().nth(1).map_or("", |owner| &owner.name);
    let (name, value) = (tag.get("name").unwrap_or_default(), tag.get("value").unwrap_or_default().trim());
    let fault = |code, message: String, help: String| Diagnostic::new(code, tag.at.clone(), message, help);
    let here = KNOWN.iter().filter(|(.., owners)| owners.contains(&owner));
    let Some(&(_, property_type, _)) = here.clone().find(|(known, ..)| *known == name) else {
        let help = match here.clone().next() {
            Some(_) => did_you_mean(name, here.map(|&(known, ..)| known)),
            None => "the game reads the properties of tiles, layers and objects".into(),
        };
        let message = format!("the game does not read the property {} of a <{owner}>", quoted(name));
        found.extend((owner != "property").then(|| fault(Code::NoEffect, message, help)));
        return Ok(());
    };
    let wrong =
        |help: &str| fault(Code::WrongType, format!("`{name}` cannot be {}", quoted(value)), help.into());
    let is_text = tag.get("type").is_none_or(|kind| kind == "string");
    match property_type {
        PropertyType::Flag if parse_bool(value).is_none() => Err(wrong("make it a bool")),
        PropertyType::Seconds if !value.parse().is_ok_and(|seconds: u32| seconds <= MAX_PAUSE) => {
            Err(wrong(&format!("give a whole number of seconds, up to {MAX_PAUSE}")))
        }
        PropertyType::Id if !is_text => Err(wrong("make it a string")),
        PropertyType::Name if !is_text && (name == "at" || tag.get("type") != Some("object")) => {
            Err(wrong("make it a string"))
        }
        PropertyType::Id => {
            let table = data.tables().find(|table| table.kind.name == name && table.is_whole());
            let Some(table) =
                table.filter(|table| !table.entry(value).is_some_and(|entry| entry.is_concrete()))
            else {
                return Ok(());
            };
            let help = did_you_mean(value, table.concrete().map(|entry| entry.id.as_str()));
            Err(fault(Code::UnknownId, format!("there is no {name} {}", quoted(value)), help))
        }
        _ => Ok(()),
    }
}

fn parse_bool(word: &str) -> Option<bool> {
    match word.to_lowercase().as_str() {
        "true" | "yes" | "1" => Some(true),
        "false" | "no" | "0" => Some(false),
        _ => None,
    }
}

/// A property's value as it is written, whatever its type.
pub fn text(properties: &Properties, name: &str) -> Option<String> {
    Some(match properties.get(name)? {
        PropertyValue::StringValue(text) => text.trim().into(),
        PropertyValue::BoolValue(flag) => flag.to_string(),
        PropertyValue::IntValue(number) => number.to_string(),
        PropertyValue::FloatValue(number) => number.to_string(),
        _ => return None,
    })
}

pub fn flag(properties: &Properties, name: &str) -> Option<bool> {
    parse_bool(&text(properties, name)?)
}

/// `solid`, `grass` and `bridge`, where they are given. A `false` overrules as a `true` does.
#[derive(Clone, Copy, Default)]
pub struct TerrainFlags([Option<bool>; 3]);

impl TerrainFlags {
    pub fn of(properties: &Properties) -> Self {
        Self(["solid", "grass", "bridge"].map(|name| flag(properties, name)))
    }

    /// These, and those of `others` that are not given here.
    pub fn or(self, others: Self) -> Self {
        Self([0, 1, 2].map(|index| self.0[index].or(others.0[index])))
    }

    /// Returns `terrain`, overridden by the flags that are given.
    pub fn over(self, terrain: Terrain) -> Terrain {
        let [solid, grass, bridge] = self.0;
        Terrain {
            solid: solid.unwrap_or(terrain.solid),
            grass: grass.unwrap_or(terrain.grass),
            bridge: bridge.unwrap_or(terrain.bridge),
        }
    }
}
