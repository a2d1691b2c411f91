//! Values that remember where they stand.

use std::fmt;
use std::ops::{Deref, Range};

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use schemars::json_schema;
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use toml::Spanned;

use crate::scalar::inline_schema;

/// A value and the bytes that it was read from.
#[derive(Debug, Clone, Deserialize)]
#[serde(from = "Spanned<T>")]
pub struct At<T> {
    pub value: T,
    pub span: Range<usize>,
}

/// Entries by name, in the order written.
pub type Named<T> = IndexMap<At<String>, At<T>, FxBuildHasher>;

/// Any TOML value. Numbers and switches stay text until it is known what they measure.
#[derive(Debug, Clone)]
pub enum Node {
    Text(String),
    List(Vec<At<Node>>),
    Table(Named<Node>),
}

/// A number, switch, word or amount.
#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "Node")]
pub struct Text(pub String);

impl<T> At<T> {
    pub fn with<U>(&self, value: U) -> At<U> {
        At { value, span: self.span.clone() }
    }
}

impl At<Node> {
    pub fn text(&self) -> Option<At<String>> {
        match &self.value {
            Node::Text(text) => Some(self.with(text.clone())),
            _ => None,
        }
    }
}

impl<T> From<Spanned<T>> for At<T> {
    fn from(spanned: Spanned<T>) -> Self {
        Self { span: spanned.span(), value: spanned.into_inner() }
    }
}

impl<T> Deref for At<T> {
    type Target = T;
    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: PartialEq> PartialEq for At<T> {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl<T: Eq> Eq for At<T> {}

impl<T: std::hash::Hash> std::hash::Hash for At<T> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.value.hash(state);
    }
}

impl<T: AsRef<str>> AsRef<str> for At<T> {
    fn as_ref(&self) -> &str {
        self.value.as_ref()
    }
}

impl<T: fmt::Display> fmt::Display for At<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.value.fmt(f)
    }
}

impl AsRef<str> for Text {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

impl TryFrom<Node> for Text {
    type Error = &'static str;
    fn try_from(node: Node) -> Result<Self, Self::Error> {
        match node {
            Node::Text(text) => Ok(Self(text)),
            _ => Err("one number or word belongs here, not a list or a table"),
        }
    }
}

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NodeVisitor)
    }
}

struct NodeVisitor;

impl<'de> Visitor<'de> for NodeVisitor {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a number, a word, a list or a table")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Node, E> {
        Ok(Node::Text(text.trim().to_owned()))
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<Node, E> {
        Ok(Node::Text(value.to_string()))
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Node, E> {
        Ok(Node::Text(value.to_string()))
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Node, E> {
        Ok(Node::Text(value.to_string()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Node, A::Error> {
        Deserialize::deserialize(de::value::SeqAccessDeserializer::new(items)).map(Node::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<Node, A::Error> {
        Deserialize::deserialize(de::value::MapAccessDeserializer::new(entries)).map(Node::Table)
    }
}

inline_schema!(At<T>, |generator| generator.subschema_for::<T>());
inline_schema!(Text, |_| json_schema!({ "type": ["string", "number", "boolean"] }));
inline_schema!(Node, |_| json_schema!({ "type": ["string", "number", "boolean", "array", "object"] }));
