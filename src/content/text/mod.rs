//! Looks up the game's texts in one language, falling back to English.

mod font;

use std::fmt::{Display, Write};

pub use font::typeface;

use super::defs::{Hubs, LanguageData};
use crate::xdata::{Id, LookupError, Text, listing, quoted};

/// The language that stands in for any text that another lacks, and that data is written in.
pub const FALLBACK_LANGUAGE: &str = "en";

/// Looks up sentences and translations. It is cheap to make and to copy.
#[derive(Clone, Copy)]
pub struct Texts<'a> {
    languages: [Option<&'a LanguageData>; 2],
}

/// The language for a code or a system locale: `zh-CN`, `zh_cn.UTF-8` and `zh` all find `zh-CN`.
pub fn find_language<'a>(hubs: &'a Hubs, code: &str) -> Result<&'a LanguageData, LookupError> {
    let normalize = |code: &str| code.split('.').next().unwrap_or(code).to_lowercase().replace('_', "-");
    let family = |code: &str| normalize(code).split('-').next().map(String::from);
    let mut all = hubs.languages.iter();
    (hubs.languages.find(code))
        .or_else(|| all.clone().find(|language| normalize(language.id.as_str()) == normalize(code)))
        .or_else(|| all.find(|language| family(language.id.as_str()) == family(code)))
        .ok_or_else(|| LookupError {
            message: format!("unknown language {}", quoted(code)),
            help: format!(
                "there are {}",
                listing(hubs.languages.iter().map(|language| language.id.as_str()), 20)
            ),
        })
}

impl<'a> Texts<'a> {
    pub(super) fn new(hubs: &'a Hubs, language: &str) -> Self {
        Self { languages: [find_language(hubs, language).ok(), hubs.languages.find(FALLBACK_LANGUAGE)] }
    }

    /// The sentence for a key, if this language or English has one.
    pub fn find(&self, key: &str) -> Option<&'a str> {
        self.languages
            .into_iter()
            .flatten()
            .find_map(|language| language.text.get(key))
            .map(|text| text.as_str())
    }

    /// The sentence for a key or, if there is none, the key.
    pub fn get<'k>(&self, key: &'k str) -> &'k str
    where
        'a: 'k,
    {
        self.find(key).unwrap_or(key)
    }

    /// The sentence for a key with its `{placeholders}` filled. A value is never itself searched for them.
    pub fn format(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let (mut filled, mut rest) = (String::new(), self.get(key));
        while let Some((before, name, after)) = next_placeholder(rest) {
            // Writing to a string cannot fail.
            let _ = match values.iter().find(|&&(given, _)| given == name) {
                Some((_, value)) => write!(filled, "{before}{value}"),
                None => write!(filled, "{before}{{{name}}}"),
            };
            rest = after;
        }
        filled + rest
    }

    /// Words from data, translated if the language has them.
    pub fn phrase<'t>(&self, text: &'t Text) -> &'t str
    where
        'a: 't,
    {
        self.translate(text.as_str())
    }

    /// Like [`Self::phrase`], for a plain string.
    pub fn translate<'t>(&self, words: &'t str) -> &'t str
    where
        'a: 't,
    {
        let language = self.languages.into_iter().flatten().next();
        language.and_then(|language| language.phrase.get(words)).map_or(words, |phrase| phrase)
    }

    /// What the player sees for a definition: its translated `name`, or else its id.
    pub fn name<'t, T>(&self, name: &'t Option<Text>, id: Id<T>) -> &'t str
    where
        'a: 't,
    {
        name.as_ref().map_or(id.as_str(), |name| self.phrase(name))
    }
}

/// The text before the first `{name}`, the name, and the text after it.
fn next_placeholder(text: &str) -> Option<(&str, &str, &str)> {
    text.match_indices('{').find_map(|(open, _)| {
        let inside = &text[open + 1..];
        let end = inside.find(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter))?;
        Some((&text[..open], &inside[..end], inside[end..].strip_prefix('}').filter(|_| end > 0)?))
    })
}

/// The names of the `{placeholders}` in a sentence.
pub fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(next_placeholder(text), |&(.., rest)| next_placeholder(rest))
        .map(|(_, name, _)| name)
}
