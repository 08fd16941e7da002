//! Common mistakes whose fix can be shown as the text to write.

use super::node::{Content, Node};
use crate::xdata::schema::Record;
use crate::xdata::source::Format;

/// Returns advice for a field of a group, if the mistake is one that it knows.
type Hint = fn(&Record, &Node, Format) -> Option<String>;

/// A program's own advice, which is shown in place of the general advice.
pub struct Hints {
    /// For a field that the group does not have.
    pub unknown_field: Hint,
    /// For a number in a list that may be written with `%`, which is not allowed there.
    pub percent_in_list: Hint,
}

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
