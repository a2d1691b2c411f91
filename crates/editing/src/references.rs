//! Keeping the name by which a party or rule file refers to a file of rules, when that file is renamed.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;
use toml_edit::{Document, Value};
use wayfare::Source;

/// The keys that name a file of rules: in another such file, and in a party.
const KEYS: [&str; 2] = ["extends", "rules"];

#[derive(Debug, Deserialize, JsonSchema)]
pub struct RenamedRules {
    /// The party or rule file that may refer to one of them.
    pub file: Source,
    /// Each new name, by the old one.
    pub names: BTreeMap<String, String>,
}

impl RenamedRules {
    /// The file's text with the new name, or none if it refers to no renamed file.
    pub fn followed(&self) -> Option<String> {
        let document = Document::parse(self.file.tidied().text).ok()?;
        let (_, value) = document.iter().find(|(key, _)| KEYS.contains(&&*key.to_lowercase()))?;
        let name = self.names.get(value.as_str()?.rsplit(['/', '\\']).next()?)?;
        let mut text = document.raw().to_owned();
        text.replace_range(value.span()?, &Value::from(name).to_string());
        Some(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn followed(text: &str) -> Option<String> {
        let names = [("house.toml".into(), "our house.toml".into())].into();
        RenamedRules { file: Source::new("a.toml", text), names }.followed()
    }

    #[test]
    fn only_the_reference_changes() {
        assert_eq!(
            followed("# house.toml\r\nExtends = '../house.toml' # ours\r\n").unwrap(),
            "# house.toml\r\nExtends = \"our house.toml\" # ours\r\n"
        );
        assert_eq!(followed("rules = “house.toml”").unwrap(), "rules = \"our house.toml\"");
    }

    #[test]
    fn other_files_are_left_alone() {
        for text in ["extends = 'ose'", "name = 'house.toml'", "[[member]]\nrules = 'house.toml'", "[["] {
            assert_eq!(followed(text), None);
        }
    }
}
