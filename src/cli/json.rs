//! JSON as the command reads and writes it.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use super::console::is_harmful;

/// A value that keeps every member. A `serde_json::Value` would drop a key that comes twice.
pub enum Json {
    Text(String),
    Number(f64),
    Array(Vec<Json>),
    Object(Vec<(String, Json)>),
    Null,
    Truth,
}

impl Json {
    pub fn has_parts(&self) -> bool {
        matches!(self, Self::Array(_) | Self::Object(_))
    }

    /// A string, or the text of a number, so that `"7"` reads as `7` does.
    pub fn text(&self) -> Option<Cow<'_, str>> {
        match self {
            Self::Text(text) => Some(text.into()),
            // Writing a float takes several times as long.
            Self::Number(number) if f64::from(*number as u8) == *number => {
                Some((*number as u8).to_string().into())
            }
            Self::Number(number) => Some(number.to_string().into()),
            _ => None,
        }
    }
}

/// Escapes what JSON may leave as it is, but a terminal would obey. `json` must be valid.
pub fn escape_controls(json: &str) -> String {
    let mut escaped = String::new();
    for c in json.chars() {
        if is_harmful(c) && c != '\n' {
            escaped += &format!("\\u{:04x}", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    escaped
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(JsonVisitor)
    }
}

struct JsonVisitor;

impl<'de> Visitor<'de> for JsonVisitor {
    type Value = Json;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, _: bool) -> Result<Json, E> {
        Ok(Json::Truth)
    }

    fn visit_u64<E>(self, number: u64) -> Result<Json, E> {
        // A long identifier would lose digits as a float.
        Ok(if number < 1 << 53 {
            Json::Number(number as f64)
        } else {
            Json::Text(number.to_string())
        })
    }

    fn visit_i64<E>(self, number: i64) -> Result<Json, E> {
        Ok(Json::Number(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Json, E> {
        Ok(Json::Number(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Json, E> {
        Ok(Json::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Json, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = array.next_element()? {
            items.push(item);
        }
        Ok(Json::Array(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Json, A::Error> {
        let mut members = Vec::new();
        while let Some(member) = object.next_entry()? {
            members.push(member);
        }
        Ok(Json::Object(members))
    }
}
