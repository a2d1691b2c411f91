//! Serde and JSON Schema for the types that a file or an answer holds as one number or one string.

use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;

use serde::de::{self, Visitor};

use crate::Problem;

/// Reads a number or a string through the type's own `FromStr`.
pub(crate) struct Typed<T> {
    pub expecting: &'static str,
    pub gives: PhantomData<T>,
}

impl<T: FromStr<Err = Problem>> Visitor<'_> for Typed<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.expecting)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<T, E> {
        self.visit_str(&value.to_string())
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<T, E> {
        self.visit_str(&value.to_string())
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<T, E> {
        self.visit_str(&value.to_string())
    }
}

/// Gives a type a schema that is written out wherever it is used.
macro_rules! inline_schema {
    ($type:ident $(<$inner:ident>)?, |$generator:pat_param| $schema:expr) => {
        impl$(<$inner: schemars::JsonSchema>)? schemars::JsonSchema for $type$(<$inner>)? {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema($generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                $schema
            }
        }
    };
}
pub(crate) use inline_schema;

/// Lets a type be read as people type it, and written as a JSON `number` or as its `Display` text.
macro_rules! scalar {
    ($type:ident as number $to_f64:expr, $expecting:literal) => {
        $crate::scalar::scalar!($type, "number", ["number", "string"], $expecting, |this, serializer| {
            match $to_f64(*this) {
                whole if whole.fract() == 0.0 => serializer.serialize_i64(whole as i64),
                value => serializer.serialize_f64(value),
            }
        });
    };
    ($type:ident as text, $expecting:literal) => {
        $crate::scalar::scalar!($type, "string", ["string", "integer"], $expecting, |this, serializer| {
            serializer.collect_str(this)
        });
    };
    ($type:ident, $written:tt, $read:tt, $expecting:literal, |$this:ident, $serializer:ident| $write:block) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, $serializer: S) -> Result<S::Ok, S::Error> {
                let $this = self;
                $write
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let typed = $crate::scalar::Typed { expecting: $expecting, gives: std::marker::PhantomData };
                deserializer.deserialize_any(typed)
            }
        }

        $crate::scalar::inline_schema!($type, |generator| if generator.contract().is_serialize() {
            schemars::json_schema!({ "type": $written })
        } else {
            schemars::json_schema!({ "type": $read, "description": $expecting })
        });
    };
}
pub(crate) use scalar;

/// For a typed fact. Front ends get it through `wayfare-report`, which puts words in its place, so its schema is text.
macro_rules! worded {
    ($type:ty) => {
        impl schemars::JsonSchema for $type {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> std::borrow::Cow<'static, str> {
                String::schema_name()
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                String::json_schema(generator)
            }
        }
    };
}
pub(crate) use worded;
