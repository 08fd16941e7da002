//! Advice for common mistakes in the game's data, showing the text to write.

use super::mota_js::trait_of_special;
use crate::xdata::shape::{Record, Shape};
use crate::xdata::{Content, Format, Hints, Node};

pub const HINTS: Hints = Hints { unknown_field: special_to_trait, percent_in_list: percent_field };

/// For a monster's `special`, as mota-js numbers them.
fn special_to_trait(record: &Record, node: &Node, format: Format) -> Option<String> {
    if node.name != "special" || record.field("trait").is_none() {
        return None;
    }
    let texts = std::iter::once(node).chain(node.children()).filter_map(|node| match &node.content {
        Content::Text(text) | Content::Literal(text) => Some(text),
        _ => None,
    });
    let specials =
        texts.flat_map(|text| text.split([' ', ',', '[', ']'])).filter(|word| !["", "0"].contains(word));
    let mut traits = Vec::new();
    for special in specials.take(20) {
        let (kind, fields) = trait_of_special(special)?;
        traits.push(match (format, fields) {
            (Format::Xml, "") => format!("<trait kind=\"{kind}\"/>"),
            (Format::Xml, _) => format!("<trait kind=\"{kind}\" {fields}/>"),
            (Format::Toml, "") => format!("{{ kind = \"{kind}\" }}"),
            (Format::Toml, _) => {
                format!("{{ kind = \"{kind}\", {} }}", fields.replace('"', "").replace('=', " = "))
            }
        });
    }
    Some(match format {
        _ if traits.is_empty() => "delete it: a monster with no special rule has no `trait`".into(),
        Format::Xml => format!("a special is a `trait`: write {} inside the monster", traits.concat()),
        Format::Toml => format!("a special is a `trait`: write trait = [{}]", traits.join(", ")),
    })
}

/// For a share written with `%` in a list, as in an effect's `add="50%"`.
fn percent_field(record: &Record, node: &Node, format: Format) -> Option<String> {
    let share: i64 = node.text()?.trim().strip_suffix('%')?.trim_end().parse().ok()?;
    record.field("percent").filter(|percent| matches!(percent.shape, Shape::Int { .. }))?;
    let written = match format {
        Format::Xml => format!("percent=\"{share}\""),
        Format::Toml => format!("percent = {share}"),
    };
    match &*node.name {
        "add" => Some(format!("to add {share}% of what the hero has, write {written} in its place")),
        "percent" => Some(format!("write {written}, with no `%`")),
        _ => None,
    }
}
