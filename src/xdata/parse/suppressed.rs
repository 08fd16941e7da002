//! Records which definitions an error may have hidden, so that their absence is not reported as a second error.

use std::collections::{BTreeSet, HashSet};

use smol_str::SmolStr;

use super::node::{Content, Node};

#[derive(Default)]
pub struct SuppressedErrors {
    /// The words of whatever could not be understood. Any of them may be an id or a kind.
    words: HashSet<SmolStr>,
    /// Layers with definitions that could not be read at all, and their kind if it is known.
    losses: BTreeSet<(usize, Option<&'static str>)>,
}

impl SuppressedErrors {
    pub fn add_unparsed_text(&mut self, text: &str) {
        let is_gap = |letter: char| letter.is_whitespace() || "\"'“”=<>/[]{},".contains(letter);
        self.words.extend(text.split(is_gap).map(SmolStr::from));
    }

    pub fn add_unparsed_node(&mut self, node: &Node) {
        self.add_unparsed_text(&node.name);
        match &node.content {
            Content::Text(text) | Content::Literal(text) => self.add_unparsed_text(text),
            Content::Table(nodes) | Content::Array(nodes) => {
                for node in nodes.iter() {
                    self.add_unparsed_node(node);
                }
            }
            Content::Broken => {}
        }
    }

    pub fn extend(&mut self, other: Self) {
        self.words.extend(other.words);
        self.losses.extend(other.losses);
    }

    pub fn add_loss(&mut self, layer: usize, kind: Option<&'static str>) {
        self.losses.insert((layer, kind));
    }

    pub fn mentions(&self, word: &str) -> bool {
        self.words.contains(word)
    }

    /// The first layer that may have lost a definition of this kind.
    pub fn first_loss(&self, kind: &str) -> Option<usize> {
        self.losses.iter().find(|(_, lost)| lost.is_none_or(|lost| lost == kind)).map(|&(layer, _)| layer)
    }

    /// Whether an error may have hidden this definition in `layer` or an earlier one.
    pub fn may_hide(&self, kind: &str, id: &str, layer: usize) -> bool {
        self.mentions(id) || self.first_loss(kind).is_some_and(|lost| lost <= layer)
    }

    pub fn may_hide_any(&self, kind: &str) -> bool {
        self.may_hide(kind, kind, usize::MAX)
    }
}
