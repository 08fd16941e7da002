//! Definitions and their fields by name, for tools and scripts. The rules use typed ids instead.

use super::field_path::{LookupError, error, not_a};
use super::{DefKind, XData};
use crate::xdata::{Value, quoted};

/// What every hub offers: a typed definition by id, and its fields by name.
///
/// A field is named as in data files. Dots lead into groups, lists and texts, as in `par.hp` and
/// `trait.0.times`. A field that is left out gives its default.
///
/// ```
/// use sporespire::xdata::{GetData, Overlay, Sources};
///
/// let bat = r#"<data><monster id="bat-2" hp="45"><trait kind="multi-strike" times="2"/></monster></data>"#;
/// let data = sporespire::check::quick_with(&Sources::default(), &Overlay::of(&[("bat.xml", bat)])).into_result()?;
///
/// assert_eq!(data.monsters.get_data("bat-2")?.hp, 45);
/// assert_eq!(data.monsters.get_int("bat-2", "hp")?, 45);
/// assert_eq!(data.monsters.get_str("bat-2", "trait.0.kind")?, "multi-strike");
/// assert!(!data.monsters.get_bool("bat-2", "boss")?);
/// assert_eq!(data.monsters.get_int("bat-2", "ptak").unwrap_err().help, "did you mean `patk`?");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait GetData {
    type DefKind;

    fn get_data(&self, id: &str) -> Result<&Self::DefKind, LookupError>;

    /// `None` if the field is left out and has no default.
    fn get_value(&self, id: &str, field: &str) -> Result<Option<&Value>, LookupError>;

    fn get_int(&self, id: &str, field: &str) -> Result<i64, LookupError> {
        match self.get_value(id, field)? {
            Some(&Value::Int(number)) => Ok(number),
            other => Err(not_a("number", field, other)),
        }
    }

    fn get_bool(&self, id: &str, field: &str) -> Result<bool, LookupError> {
        match self.get_value(id, field)? {
            Some(&Value::Bool(flag)) => Ok(flag),
            other => Err(not_a("boolean", field, other)),
        }
    }

    fn get_str(&self, id: &str, field: &str) -> Result<&str, LookupError> {
        let value = self.get_value(id, field)?;
        value.and_then(Value::as_str).ok_or_else(|| not_a("string", field, value))
    }
}

impl<T: DefKind> GetData for XData<T> {
    type DefKind = T;

    fn get_data(&self, id: &str) -> Result<&T, LookupError> {
        self.table().lookup(id)?;
        self.find(id).ok_or_else(|| {
            error(format!("{} {} is abstract", T::KIND, quoted(id)), "name one that extends it")
        })
    }

    fn get_value(&self, id: &str, field: &str) -> Result<Option<&Value>, LookupError> {
        Ok(self.table().find_field(self.table().lookup(id)?, field)?.value)
    }
}
