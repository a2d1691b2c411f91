//! JSON values that know their path, so that a mistake can be pointed at.

use serde_json::Value;

use crate::Problem;

/// Far past any year, length or offset, and far short of what would overflow.
const LARGEST: f64 = 1e8;

/// A value, which is null where a key is missing.
pub(super) struct Json<'a> {
    value: &'a Value,
    path: String,
}

impl<'a> Json<'a> {
    pub fn root(value: &'a Value) -> Self {
        Self { value, path: String::new() }
    }

    /// The value under the first of these paths that has one. Spaces part the paths, and dots their keys.
    pub fn get(&self, paths: &str) -> Self {
        let follow = |path: &str| Self {
            value: path.split('.').fold(self.value, |value, key| &value[key]),
            path: format!("{}.{path}", self.path),
        };
        let first = || follow(paths.split(' ').next().unwrap_or_default());
        paths.split(' ').map(follow).find(Self::exists).unwrap_or_else(first)
    }

    pub fn exists(&self) -> bool {
        !self.value.is_null()
    }

    /// The items of a list, of which there may be at most `most`. A missing list is empty.
    pub fn items(&self, most: usize) -> Result<Vec<Self>, Problem> {
        let item = |(index, value)| Self { value, path: format!("{}[{index}]", self.path) };
        match self.value {
            Value::Array(items) if items.len() <= most => Ok(items.iter().enumerate().map(item).collect()),
            Value::Null => Ok(Vec::new()),
            _ => Err(self.wrong(&format!("a list of at most {most}"))),
        }
    }

    /// How many entries it holds. Lists that are kept by key are counted together.
    pub fn count(&self) -> usize {
        match self.value {
            Value::Array(items) => items.len(),
            Value::Object(lists) => lists.values().map(|list| list.as_array().map_or(1, Vec::len)).sum(),
            _ => 0,
        }
    }

    /// Empty unless it is text.
    pub fn text(&self) -> &'a str {
        self.value.as_str().unwrap_or_default().trim()
    }

    pub fn is_true(&self) -> bool {
        self.value == true || self.text() == "true"
    }

    /// A number, or one in quotes, as forms leave them.
    pub fn number(&self) -> Result<f64, Problem> {
        let number = self.value.as_f64().or_else(|| self.text().parse().ok());
        number.filter(|number: &f64| number.abs() <= LARGEST).ok_or_else(|| self.wrong("a number"))
    }

    /// As [`Json::number`], with `usual` where it is missing or blank.
    pub fn number_or(&self, usual: f64) -> Result<f64, Problem> {
        if self.exists() && self.value != "" { self.number() } else { Ok(usual) }
    }

    pub fn whole(&self) -> Result<i64, Problem> {
        let whole = Some(self.number()?).filter(|number| number.fract() == 0.0);
        whole.map(|number| number as i64).ok_or_else(|| self.wrong("a whole number"))
    }

    pub fn whole_or(&self, usual: i64) -> Result<i64, Problem> {
        if self.exists() && self.value != "" { self.whole() } else { Ok(usual) }
    }

    /// Says what the value should have been.
    pub fn wrong(&self, wanted: &str) -> Problem {
        let path = self.path.trim_start_matches('.');
        match self.exists() {
            true => format!("`{path}` must be {wanted}").into(),
            false => format!("`{path}` is missing").into(),
        }
    }
}
