//! The custom properties that the game reads: where each may stand, and what it must hold.

use tiled::{Properties, PropertyValue};

use super::tag::Tag;
use crate::content::assets::map_builder::Soil;
use crate::content::defs::{Hubs, MAX_PAUSE};
use crate::content::schema::did_you_mean;
use crate::xdata::{Code, Diagnostic, quoted};

#[derive(Clone, Copy)]
enum Holds {
    Flag,
    /// The id of a definition of the kind that the property is named for.
    Id,
    /// Another object, or its name.
    Name,
    Seconds,
}

const SOILS: &[&str] = &["tile", "layer", "group", "objectgroup", "object"];
const KNOWN: [(&str, Holds, &[&str]); 16] = [
    ("solid", Holds::Flag, SOILS),
    ("grass", Holds::Flag, SOILS),
    ("bridge", Holds::Flag, SOILS),
    ("over", Holds::Flag, &["layer", "group", "objectgroup"]),
    ("start", Holds::Flag, &["object"]),
    ("npc", Holds::Id, &["object"]),
    ("shop", Holds::Id, &["object"]),
    ("tower", Holds::Id, &["object"]),
    ("item", Holds::Id, &["object"]),
    ("monster", Holds::Id, &["object"]),
    ("tile", Holds::Id, &["object"]),
    ("map", Holds::Id, &["object"]),
    ("at", Holds::Name, &["object"]),
    ("to", Holds::Name, &["object"]),
    ("round", Holds::Name, &["object"]),
    ("pause", Holds::Seconds, &["object"]),
];

/// Checks a `<property>` inside the tags `open`. One that the game does not read is only a warning.
pub fn check(data: &Hubs, tag: &Tag, open: &[Tag], found: &mut Vec<Diagnostic>) -> Result<(), Diagnostic> {
    let owner = open.iter().rev().nth(1).map_or("", |owner| &owner.name);
    let (name, value) = (tag.get("name").unwrap_or_default(), tag.get("value").unwrap_or_default().trim());
    let fault = |code, message: String, help: String| Diagnostic::new(code, tag.at.clone(), message, help);
    let here = KNOWN.iter().filter(|(.., owners)| owners.contains(&owner));
    let Some(&(_, holds, _)) = here.clone().find(|(known, ..)| *known == name) else {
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
    match holds {
        Holds::Flag if truth(value).is_none() => Err(wrong("make it a bool")),
        Holds::Seconds if !value.parse().is_ok_and(|seconds: u32| seconds <= MAX_PAUSE) => {
            Err(wrong(&format!("give a whole number of seconds, up to {MAX_PAUSE}")))
        }
        Holds::Id if !is_text => Err(wrong("make it a string")),
        Holds::Name if !is_text && (name == "at" || tag.get("type") != Some("object")) => {
            Err(wrong("make it a string"))
        }
        Holds::Id => {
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

fn truth(word: &str) -> Option<bool> {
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
    truth(&text(properties, name)?)
}

/// `solid`, `grass` and `bridge`, where they are given. A `false` overrules as a `true` does.
#[derive(Clone, Copy, Default)]
pub struct SoilFlags([Option<bool>; 3]);

impl SoilFlags {
    pub fn of(properties: &Properties) -> Self {
        Self(["solid", "grass", "bridge"].map(|name| flag(properties, name)))
    }

    /// These, and those of `others` that are not given here.
    pub fn or(self, others: Self) -> Self {
        Self([0, 1, 2].map(|index| self.0[index].or(others.0[index])))
    }

    /// What they make of `soil`.
    pub fn over(self, soil: Soil) -> Soil {
        let [solid, grass, bridge] = self.0;
        Soil {
            solid: solid.unwrap_or(soil.solid),
            grass: grass.unwrap_or(soil.grass),
            bridge: bridge.unwrap_or(soil.bridge),
        }
    }
}
