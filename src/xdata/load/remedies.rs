//! Common mistakes whose fix can be shown as the text to write.

use crate::xdata::diagnostic::trait_of_special;
use crate::xdata::read::{Content, Node};
use crate::xdata::shape::{Record, Shape};
use crate::xdata::source::Format;

/// For `[monster.slime]` in TOML, which makes `slime` a field. `siblings` are all the fields of its definition.
pub fn id_in_heading(record: &Record, node: &Node, siblings: &[Node], format: Format) -> Option<String> {
    let is_definition = record.field("extends").is_some();
    let is_group = matches!(node.content, Content::Table(_) | Content::Array(_));
    let lacks_id = record.field("id").is_some_and(|id| id.required)
        && siblings.iter().all(|sibling| matches!(sibling.content, Content::Table(_) | Content::Array(_)));
    // After a `[[monster]]`, the heading adds a field to that monster.
    let holds_own_fields = matches!(&node.content, Content::Table(fields)
        if !fields.is_empty() && fields.iter().all(|field| record.field(&field.name).is_some()));
    (format == Format::Toml && is_definition && is_group && (lacks_id || holds_own_fields)).then(|| {
        let id = toml_edit::Value::from(&*node.name);
        format!("an id does not go in the heading: write [[{}]], and id = {id} on the next line", record.name)
    })
}

/// For a monster's `special`, as mota-js numbers them.
pub fn special(record: &Record, node: &Node, format: Format) -> Option<String> {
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
pub fn share(record: &Record, node: &Node, format: Format) -> Option<String> {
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
