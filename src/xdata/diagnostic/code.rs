//! The stable code of each kind of fault. `docs/diagnostics.md` lists them.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

macro_rules! codes {
    ($($variant:ident $name:literal $severity:ident $meaning:literal;)*) => {
        /// What kind of fault a diagnostic reports.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Code {
            $(#[doc = $meaning] $variant,)*
        }

        impl Code {
            pub const ALL: &[Code] = &[$(Self::$variant),*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            pub fn severity(self) -> Severity {
                match self { $(Self::$variant => Severity::$severity,)* }
            }

            pub fn meaning(self) -> &'static str {
                match self { $(Self::$variant => $meaning,)* }
            }
        }
    };
}

codes! {
    Unreadable "unreadable" Error "A folder or file is missing or cannot be read.";
    NotData "not-data" Error "The data folder lacks what every game needs, so it is probably a mod.";
    Encoding "encoding" Error "A file is not UTF-8, UTF-16 or the encoding it declares.";
    Limit "limit" Error "A size or depth is past its limit.";
    Outside "outside" Error "A map or a sprite names a file outside its own folder and the game's data.";
    Unsupported "unsupported" Error "A Tiled map or a picture uses something that the game cannot show.";
    Syntax "syntax" Error "A file is not well-formed XML or TOML.";
    Truncated "truncated" Error "A file ends in the middle.";
    Doctype "doctype" Error "An XML file has a DTD. None is ever expanded or fetched.";
    StrayText "stray-text" Error "Text stands where only fields or definitions belong.";
    UnknownKind "unknown-kind" Error "No kind of definition has this name.";
    UnknownField "unknown-field" Error "The definition has no such field.";
    UnknownId "unknown-id" Error "A field names a definition that is absent, abstract or removed.";
    MissingField "missing-field" Error "A required field is left out.";
    MissingDefinition "missing-definition" Error "A definition that every game needs is absent.";
    WrongType "wrong-type" Error "A value is not of the field's type, or not one of its choices.";
    OutOfRange "out-of-range" Error "A number is too small or too large.";
    Duplicate "duplicate" Error "An id, field, key or character is given twice.";
    Cycle "cycle" Error "A definition extends itself, directly or through others.";
    NothingToScale "nothing-to-scale" Error "A percentage has no inherited value to scale.";
    Conflict "conflict" Error "Fields contradict each other, or one cannot apply.";
    RaggedRows "ragged-rows" Error "The rows of a map or sprite differ in length.";
    NoLegend "no-legend" Error "A character of a map has no legend.";
    Arrival "arrival" Error "A map does not have exactly one `@`.";
    UnreachableStairs "unreachable-stairs" Error "No way leads from `@` to the stairs.";
    EmptyFloor "empty-floor" Error "A floor of a tower has no template to be drawn from.";
    EmptySlot "empty-slot" Error "A template has a slot that its tower cannot fill.";
    CaveTrait "cave-trait" Error "A cave's monster has a trait that needs a tower's whole fight.";
    UnknownColor "unknown-color" Error "A letter of a sprite is not in its palette.";
    Placeholders "placeholders" Error "A text's `{placeholders}` differ between languages.";
    Unwinnable "unwinnable" Error "No route wins a fixed tower for its par hero.";
    Unproven "unproven" Error "The search found no route that wins a tower, though one may exist.";
    BrokenRoute "broken-route" Error "A tower's `route` does not win it.";
    IdClash "id-clash" Warning "A mod's definition looks new, but changes an earlier one that has its id.";
    Unused "unused" Warning "Nothing refers to a definition.";
    MissingTranslation "missing-translation" Warning "A language lacks a text or a phrase.";
    MissingGlyph "missing-glyph" Warning "No font has a character of a text, so `?` is drawn.";
    MissingSprite "missing-sprite" Warning "A sprite is not defined, so a placeholder is drawn.";
    SealedLoot "sealed-loot" Warning "No way leads from `@` to an item.";
    FlagNeverSet "flag-never-set" Warning "A tower tests or clears a flag that it never sets.";
    FlagNeverRead "flag-never-read" Warning "A tower sets a flag that it never tests.";
    DeadTrigger "dead-trigger" Warning "A trigger can never fire, or a choice can never be taken.";
    NoEffect "no-effect" Warning "A file or a value changes nothing.";
}
