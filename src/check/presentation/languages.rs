//! Checks whether the languages say the same things.

use std::collections::{BTreeMap, BTreeSet};

use crate::check::report::{is_in_authors_files, report};
use crate::content::{Data, FALLBACK_LANGUAGE, LanguageData, placeholders, typeface};
use crate::xdata::shape::{Shape, Style};
use crate::xdata::{Code, Diagnostic, Location, Suggester, listing, quoted};

fn translations(data: &Data) -> impl Iterator<Item = &LanguageData> {
    data.languages.iter().filter(|language| language.id.as_str() != FALLBACK_LANGUAGE)
}

/// A translation must have the same placeholders as its original.
pub fn check(data: &Data, found: &mut Vec<Diagnostic>) {
    let english = data.languages.find(FALLBACK_LANGUAGE);
    for language in translations(data) {
        let place = data.place(language.id);
        for (key, text) in &language.text {
            if let Some((english, original)) =
                english.and_then(|english| Some((english, english.text.get(key)?)))
            {
                let fault =
                    compare(key, original, text, language, || place.field("text").key(key).location());
                found.extend(fault.map(|fault| {
                    fault.with(data.place(english.id).field("text").key(key).location(), "the original")
                }));
            }
        }
        for (original, text) in &language.phrase {
            found.extend(compare(original, original, text, language, || {
                place.field("phrase").key(original).location()
            }));
        }
    }
}

fn compare(
    key: &str,
    original: &str,
    text: &str,
    language: &LanguageData,
    at: impl Fn() -> Location,
) -> Option<Diagnostic> {
    let [wanted, given] = [original, text].map(|text| placeholders(text).collect::<BTreeSet<_>>());
    let show = |names: &BTreeSet<&str>| match names.is_empty() {
        true => "no placeholders".into(),
        false => listing(names.iter().map(|name| format!("{{{name}}}")), 12),
    };
    (wanted != given).then(|| {
        let (key, given, wanted) = (quoted(key), show(&given), show(&wanted));
        let message = format!("{key} has {given} in {}, but {wanted} in {FALLBACK_LANGUAGE}", language.id);
        Diagnostic::new(
            Code::Placeholders,
            at(),
            message,
            "use the same placeholders in both; their names are not translated",
        )
    })
}

/// Every text that a player reads in data, and the first place where it is written.
fn phrases(data: &Data) -> BTreeMap<&str, Location> {
    let mut first = BTreeMap::new();
    for field in data.tables().flat_map(|table| &table.entries).flat_map(|entry| &entry.fields) {
        field.walk(&mut |shape, value, span| {
            if let (Shape::Str(Style::Text), Some(text)) = (shape, value.as_str()) {
                first.entry(text).and_modify(|first| *first = span.min(*first)).or_insert(span);
            }
        });
    }
    first.into_iter().map(|(text, span)| (text, data.files().locate(span))).collect()
}

/// Warns of each character that cannot be drawn, where it is first used.
pub fn glyphs(data: &Data, found: &mut Vec<Diagnostic>) {
    let mut known = BTreeSet::new();
    let mut look_at = |text: &str, at: &dyn Fn() -> Location| {
        let lacks =
            |&letter: &char| !letter.is_whitespace() && known.insert(letter) && typeface(letter).is_none();
        for letter in text.chars().filter(|letter| !letter.is_ascii()).filter(lacks) {
            let message = format!("the font has no `{letter}` (U+{:04X})", u32::from(letter));
            found.push(Diagnostic::new(
                Code::MissingGlyph,
                at(),
                message,
                "docs/font.md lists what can be drawn",
            ));
        }
    };
    for (text, at) in phrases(data) {
        look_at(text, &|| at.clone());
    }
    for language in data.languages.iter() {
        for (field, texts) in [("text", &language.text), ("phrase", &language.phrase)] {
            for (key, text) in texts {
                look_at(text, &|| data.place(language.id).field(field).key(key).location());
            }
        }
    }
}

/// Warns of missing translations, and of translations whose original does not exist.
pub fn coverage(data: &Data, found: &mut Vec<Diagnostic>) {
    if !data.languages.table().is_whole() {
        return;
    }
    let english = data.languages.table().place(FALLBACK_LANGUAGE).field("text");
    let keys = data.languages.find(FALLBACK_LANGUAGE).into_iter().flat_map(|english| english.text.keys());
    let keys = keys.map(|key| (key.as_str(), english.key(key).location()));
    let originals = [("text", keys.collect()), ("phrase", phrases(data))];
    let is_whole = data.tables().all(|table| table.is_whole());
    let mut suggester = Suggester::default();
    for language in translations(data) {
        let (id, place) = (language.id, data.place(language.id));
        let tables = || originals.iter().zip([&language.text, &language.phrase]);
        let places = tables().flat_map(|((field, _), own)| own.keys().map(|key| place.field(field).key(key)));
        // A mod that has no translations at all for a language gets no warnings about it.
        let layers: BTreeSet<usize> = places.map(|place| place.location().file.layer).chain([0]).collect();
        for ((field, originals), own) in tables() {
            let wants_translating = |key: &str| !own.contains_key(key) && key.contains(char::is_alphabetic);
            let mut lacking: BTreeMap<&str, &Location> = originals
                .iter()
                .filter(|(key, at)| wants_translating(key) && layers.contains(&at.file.layer))
                .map(|(key, at)| (*key, at))
                .collect();
            for key in own.keys().filter(|key| is_whole && !originals.contains_key(key.as_str())) {
                let place = place.field(field).key(key);
                if is_in_authors_files(data, &place.location()) {
                    let meant = suggester.nearest(key, lacking.keys().copied());
                    let help =
                        meant.map_or("delete it".into(), |meant| format!("did you mean {}?", quoted(meant)));
                    meant.and_then(|meant| lacking.remove(meant));
                    report(
                        found,
                        Code::Unused,
                        place,
                        format!("{} translates no {field}", quoted(key)),
                        help,
                    );
                }
            }
            for (key, location) in lacking {
                let help = format!("add it to the `{field}` of the language `{id}`");
                found.push(Diagnostic::new(
                    Code::MissingTranslation,
                    location.clone(),
                    format!("{id} lacks {}", quoted(key)),
                    help,
                ));
            }
        }
    }
}
