//! `Serialize` and `Deserialize`, for the `serde` feature.
//!
//! Nothing is derived, so whatever is read passes the same checks as any other input. These forms
//! are saved data: they never change.

use core::fmt;

use serde::de::{self, IgnoredAny, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

use crate::bowling::engine::Roll;
use crate::bowling::{Ball, Game, Lane, Match, Pins, Rules};
use crate::letters::Alphabet;

/// Whether a `Format` is given bytes, and not a sequence of numbers. One that people can read may have
/// no way to write bytes. RON has one, and what was saved in it must keep opening.
fn has_bytes<Format>(is_human_readable: bool) -> bool {
    !is_human_readable || core::any::type_name::<Format>().starts_with("&mut ron::")
}

/// Writes each type with its `save`, and reads it with its `load`.
macro_rules! as_saved_bytes {
    ($($type:ident),*) => {$(
        /// As the bytes that `save` writes.
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let mut buffer = [0; Self::MAX_SAVE_LENGTH];
                let length = self.save(&mut buffer).map_err(ser::Error::custom)?;
                let bytes = buffer.get(..length).unwrap_or_default();
                if has_bytes::<S>(serializer.is_human_readable()) {
                    serializer.serialize_bytes(bytes)
                } else {
                    serializer.collect_seq(bytes)
                }
            }
        }

        /// From bytes, or a sequence of them, which `load` checks.
        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let loader = Loader::<_, _, { $type::MAX_SAVE_LENGTH }> {
                    name: stringify!($type),
                    load: Self::load,
                };
                if has_bytes::<D>(deserializer.is_human_readable()) {
                    deserializer.deserialize_bytes(loader)
                } else {
                    deserializer.deserialize_seq(loader)
                }
            }
        }
    )*};
}

as_saved_bytes!(Game, Lane, Match, Alphabet);

/// Hands at most `MAX` bytes to a type's `load`.
struct Loader<T, Refusal, const MAX: usize> {
    name: &'static str,
    load: fn(&[u8]) -> Result<T, Refusal>,
}

impl<T, Refusal, const MAX: usize> Loader<T, Refusal, MAX> {
    fn too_long<E: de::Error>(&self) -> E {
        E::custom(format_args!("too long: a saved {} has at most {MAX} bytes", self.name))
    }
}

impl<'de, T, Refusal: fmt::Display, const MAX: usize> Visitor<'de> for Loader<T, Refusal, MAX> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the bytes of a saved {}", self.name)
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<T, E> {
        if bytes.len() > MAX {
            return Err(self.too_long());
        }
        (self.load)(bytes).map_err(E::custom)
    }

    /// For formats that have no bytes, such as JSON.
    #[inline(never)] // So that the buffer takes stack only when a sequence comes.
    fn visit_seq<A: SeqAccess<'de>>(self, mut sequence: A) -> Result<T, A::Error> {
        let mut buffer = [0; MAX];
        for (length, slot) in buffer.iter_mut().enumerate() {
            match sequence.next_element()? {
                Some(byte) => *slot = byte,
                None => return self.visit_bytes(buffer.get(..length).unwrap_or_default()),
            }
        }
        match sequence.next_element()? {
            Some(IgnoredAny) => Err(self.too_long()),
            None => self.visit_bytes(&buffer),
        }
    }
}

/// As a `u32`, which is C's number for the rules.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(self.code())
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let code = u32::deserialize(deserializer)?;
        Self::from_code(code).map_err(|status| de::Error::custom(status.message()))
    }
}

/// As a `u16`, which is the mask.
impl Serialize for Pins {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u16(self.mask())
    }
}

impl<'de> Deserialize<'de> for Pins {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_mask(u16::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

/// As a `u16`, as in a saved game: four bits of kind, then twelve of value.
impl Serialize for Ball {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u16(Roll::from(*self).0)
    }
}

impl<'de> Deserialize<'de> for Ball {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let roll = Roll(u16::deserialize(deserializer)?);
        if !roll.is_a_ball() {
            let number = Unexpected::Unsigned(roll.0.into());
            return Err(de::Error::invalid_value(number, &"the number of a ball"));
        }
        Ok(roll.ball())
    }
}
