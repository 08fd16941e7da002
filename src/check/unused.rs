//! Definitions that nothing refers to, and values that do nothing.

use std::collections::{BTreeSet, HashSet};

use super::report::{is_in_authors_files, report};
use crate::content::{
    AchievementData, Data, FloorTemplateData, LanguageData, Legend, LessonData, SpriteData, TowerData,
};
use crate::xdata::shape::Shape;
use crate::xdata::{Code, DefKind, Diagnostic, Entry, Id, Suggester, Table, Value};

/// Only the head of an unused chain is reported: what it refers to counts as used.
pub fn check(data: &Data, found: &mut Vec<Diagnostic>) {
    // A misspelt id leaves the one that was meant unused.
    if found.iter().any(|fault| fault.is_error()) {
        return;
    }
    let mut used: HashSet<(&str, &str)> = HashSet::new();
    for table in data.tables() {
        used.extend(table.entries.iter().filter_map(|entry| Some((table.kind.name, entry.parent()?))));
        for field in table.entries.iter().flat_map(|entry| &entry.fields) {
            field.walk(&mut |shape, value, _| {
                if let (Shape::Ref(kind), Some(id)) = (shape, value.as_str()) {
                    used.insert((kind, id));
                }
            });
        }
    }
    for legend in
        data.maps.iter().filter_map(|map| data.tile_map(map.id)).flat_map(|tile_map| &tile_map.legend)
    {
        used.extend(named_by(legend));
    }
    let tags: BTreeSet<_> = data.towers.iter().flat_map(|tower| &tower.draw).map(|draw| &draw.tag).collect();
    let drawn = data.templates.iter().filter(|template| template.tags.iter().any(|tag| tags.contains(tag)));
    used.extend(drawn.map(|template| (FloorTemplateData::KIND, template.id.as_str())));
    let lacks_sprites = found.iter().any(|fault| fault.code == Code::MissingSprite);
    let mut suggester = Suggester::default();
    for table in data.tables().filter(|table| table.kind.name != SpriteData::KIND || !lacks_sprites) {
        let kind = table.kind.name;
        let ids = table.entries.iter().map(|entry| entry.id.as_str());
        let in_use: Vec<&str> = ids.filter(|id| used.contains(&(kind, id))).collect();
        for entry in
            table.entries.iter().filter(|entry| !is_root(table, entry) && !used.contains(&(kind, &entry.id)))
        {
            let location = table.files.locate(entry.span);
            if is_in_authors_files(data, &location) {
                let meant = (location.file.layer > 0)
                    .then(|| suggester.nearest(&entry.id, in_use.iter().copied()))
                    .flatten();
                let help = meant.map_or_else(
                    || advice(table, entry).into(),
                    |meant| format!("did you mean `{meant}`, to change that one?"),
                );
                found.push(Diagnostic::new(
                    Code::Unused,
                    location,
                    format!("nothing uses the {kind} `{}`", entry.id),
                    help,
                ));
            }
        }
    }
}

/// The kinds and ids that a legend names. One that comes from a Tiled object is in no table.
fn named_by(legend: &Legend) -> impl Iterator<Item = (&str, &str)> {
    fn named<T: DefKind>(id: Option<Id<T>>) -> Option<(&'static str, &'static str)> {
        id.map(|id| (T::KIND, id.as_str()))
    }
    let &Legend { tile, monster, item, npc, shop, map, .. } = legend;
    [named(tile), named(monster), named(item), named(npc), named(shop), named(map)].into_iter().flatten()
}

/// What a player or a command line names directly.
fn is_root(table: &Table, entry: &Entry) -> bool {
    let is_entry_point = [AchievementData::KIND, TowerData::KIND, LanguageData::KIND, LessonData::KIND]
        .contains(&table.kind.name)
        && !entry.is_abstract;
    is_entry_point || table.kind.default_id == Some(&entry.id)
}

fn advice(table: &Table, entry: &Entry) -> &'static str {
    match table.kind.name {
        _ if entry.is_abstract => "extend it, or delete it",
        FloorTemplateData::KIND => {
            "make it a tower's `floor`, give it a tag that a tower draws, or delete it"
        }
        _ => "name it in a legend, a pick or another definition, or delete it",
    }
}

/// Fields that are valid, but that the rules pass over.
pub fn ineffective_fields(data: &Data, found: &mut Vec<Diagnostic>) {
    for tower in data.towers.iter().filter(|tower| tower.endless && tower.floors.is_some()) {
        let (table, floors) = (data.towers.table(), data.place(tower.id).field("floors"));
        if table
            .entry(tower.id.as_str())
            .is_some_and(|entry| !table.ancestry(entry).contains_key(&floors.span()))
        {
            report(
                found,
                Code::NoEffect,
                floors,
                "an endless tower has no height",
                "delete `floors` or `endless`",
            );
        }
    }
    for table in data.tables() {
        for field in table.concrete().flat_map(|entry| &entry.fields) {
            let Shape::List(Shape::Record(record)) = field.of.shape else { continue };
            let (needed, help): (&[&str], _) = match record.name.as_str() {
                "effect" => (&["add", "percent", "set"], "give it `add`, `percent` or `set`"),
                "points" => (&["stat", "item"], "give it a `stat` or an `item`"),
                _ => continue,
            };
            let is_ineffective =
                |value: &Value| !value.fields().iter().any(|field| needed.contains(&field.of.name.as_str()));
            for item in field.value.items().iter().filter(|item| is_ineffective(&item.value)) {
                let message = format!("this `{}` does nothing", field.of.name);
                found.push(Diagnostic::new(Code::NoEffect, table.files.locate(item.span), message, help));
            }
        }
    }
}
