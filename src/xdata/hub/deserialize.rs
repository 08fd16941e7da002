//! Runs serde over checked values, to make the typed definitions.

use std::borrow::Cow;

use serde::de::value::{Error, MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, Error as _, IntoDeserializer, Visitor};
use serde::forward_to_deserialize_any;

use super::table::Entry;
use crate::xdata::DefKind;
use crate::xdata::schema::{Field, Value};

pub fn definition<T: DefKind>(entry: &Entry) -> Result<T, Error> {
    // Only a kind with a default id may leave it out.
    let id = entry
        .field("id")
        .map_or_else(|| Cow::Owned(Value::Str(entry.id.as_str().into())), |id| Cow::Borrowed(&id.value));
    T::deserialize(MapDeserializer::new([("id", Reader(&id))].into_iter().chain(pairs(&entry.fields))))
}

fn pairs(fields: &[Field]) -> impl Iterator<Item = (&str, Reader<'_>)> {
    fields.iter().filter(|field| !field.of.meta).map(|field| (field.of.name.as_str(), Reader(&field.value)))
}

struct Reader<'a>(&'a Value);

impl IntoDeserializer<'_> for Reader<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0 {
            Value::Int(number) => visitor.visit_i64(*number),
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::Str(text) => visitor.visit_str(text),
            Value::List(items) => {
                visitor.visit_seq(SeqDeserializer::new(items.iter().map(|item| Reader(&item.value))))
            }
            Value::Map(items) => visitor.visit_map(MapDeserializer::new(
                items.iter().map(|(key, item)| (key.as_str(), Reader(&item.value))),
            )),
            Value::Record(fields) => visitor.visit_map(MapDeserializer::new(pairs(fields))),
            Value::Percent(_) | Value::Broken => Err(Error::custom("a value is unresolved")),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        visitor.visit_enum(self.0.as_str().unwrap_or_default().into_deserializer())
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        seq tuple tuple_struct map struct identifier ignored_any
    }
}
