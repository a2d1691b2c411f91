//! XML as a tree, within limits.

use std::str::FromStr;

use roxmltree::{Document, Node, ParsingOptions};
use wayfare::Problem;
use xmlparser::{ElementEnd, Token, Tokenizer};

use crate::bytes::damaged;
use crate::limits::{MOST_XML_ATTRIBUTES, MOST_XML_DEPTH, MOST_XML_NODES, within};

pub(crate) fn parse(text: &str) -> Result<Document<'_>, Problem> {
    let text = from_root(text);
    check_shape(text)?;
    let options = ParsingOptions { nodes_limit: MOST_XML_NODES, ..ParsingOptions::default() };
    Document::parse_with_options(text, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => {
            Problem::new(format!("too many XML elements: the limit is {MOST_XML_NODES}"))
        }
        error => damaged("its XML", error),
    })
}

/// Drops the prolog: Worldographer declares XML 1.1 without using it, and old Tiled maps name a DTD.
pub(crate) fn from_root(text: &str) -> &str {
    let opens_element = |&at: &usize| text[at + 1..].starts_with(char::is_alphabetic);
    let after_comment = if text.trim_start().starts_with("<!--") { text.find("-->").unwrap_or(0) } else { 0 };
    let starts = text[after_comment..].match_indices('<').map(|(at, _)| at + after_comment);
    &text[starts.into_iter().find(opens_element).unwrap_or(0)..]
}

/// The tree reader recurses, so it must not meet a bottomless file; and it sets no limit on attributes.
fn check_shape(text: &str) -> Result<(), Problem> {
    let (mut depth, mut attributes) = (0_usize, 0);
    for token in Tokenizer::from(text) {
        match token.map_err(|error| damaged("its XML", error))? {
            Token::ElementEnd { end: ElementEnd::Open, .. } => depth += 1,
            Token::ElementEnd { end: ElementEnd::Close(..), .. } => depth = depth.saturating_sub(1),
            Token::Attribute { .. } => attributes += 1,
            _ => {}
        }
        within(depth, MOST_XML_DEPTH, "levels of XML")?;
        within(attributes, MOST_XML_ATTRIBUTES, "XML attributes")?;
    }
    Ok(())
}

/// Short ways to ask an element for its parts.
pub(crate) trait Element<'a>: Sized {
    fn all(self, tag: &str) -> impl Iterator<Item = Self>;

    /// An attribute, or nothing.
    fn word(self, name: &str) -> &'a str;

    fn first(self, tag: &str) -> Option<Self> {
        self.all(tag).next()
    }

    fn number<T: FromStr>(self, name: &str) -> Option<T> {
        self.word(name).trim().parse().ok()
    }
}

impl<'a> Element<'a> for Node<'a, '_> {
    fn all(self, tag: &str) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.has_tag_name(tag))
    }

    fn word(self, name: &str) -> &'a str {
        self.attribute(name).unwrap_or_default()
    }
}
