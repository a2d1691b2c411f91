//! JSON Schemas of the files that users write, for their editors.

use itertools::Itertools;
use schemars::generate::SchemaSettings;
use schemars::{Schema, json_schema};
use serde_json::{Map, Value, json};

use crate::party::Provision;
use crate::rules::{Figure, RuleFile, Rules, Unit};

/// The newest draft that TOML editors all read.
const DRAFT: &str = "http://json-schema.org/draft-07/schema#";

/// The schema of games and house rules.
pub fn rule_file() -> Schema {
    SchemaSettings::draft07().into_generator().into_root_schema_for::<RuleFile>()
}

/// A member's keys are figures, so they come from the rules.
pub fn party(rules: &Rules) -> Schema {
    let name = |about: &str| json!({ "type": "string", "description": about });
    let mut member = Map::from_iter([
        ("name".to_owned(), name("What answers call the member")),
        ("kind".to_owned(), json!({ "type": "string", "examples": rules.kinds.names().collect_vec() })),
        ("rides".to_owned(), name("The mount, vehicle or boat that carries it")),
        (
            "drawn_by".to_owned(),
            json!({ "type": ["array", "string"], "items": name("A member of its team") }),
        ),
        (
            "condition".to_owned(),
            json!({
                "type": ["array", "string"],
                "description": "What it sets out in",
                "examples": rules.condition_words().collect_vec(),
            }),
        ),
        (
            "games".to_owned(),
            json!({ "description": "Keys for one game only", "additionalProperties": { "type": "object" } }),
        ),
    ]);
    for (key, figure) in rules.party_keys() {
        let keys = match &figure.within {
            Some(group) => {
                member.entry(group).or_insert_with(|| table(Map::new()))["properties"].as_object_mut()
            }
            None => Some(&mut member),
        };
        keys.into_iter().for_each(|keys| drop(keys.insert(key.clone(), value(figure))));
    }
    let supply = Map::from_iter([
        ("kind".to_owned(), json!({ "enum": Provision::ALL })),
        (
            "amount".to_owned(),
            json!({ "type": ["string", "number"], "description": "Such as \"60 lb\" or \"4 gallons\"" }),
        ),
        ("carried_by".to_owned(), name("The member that carries it; shared out if left out")),
    ]);
    json_schema!({
        "$schema": DRAFT,
        "title": "Wayfare party",
        "type": "object",
        "additionalProperties": false,
        "required": ["member"],
        "properties": {
            "name": name("The party's name"),
            "rules": name("A game or a house-rules file"),
            "member": { "type": "array", "items": table(member) },
            "supply": { "type": "array", "items": table(supply) },
        },
    })
}

fn table(keys: Map<String, Value>) -> Value {
    json!({ "type": "object", "additionalProperties": false, "properties": keys })
}

fn value(figure: &Figure) -> Value {
    let mut schema = match &figure.unit {
        Unit::Words(words) => json!({ "enum": words }),
        Unit::Flag => json!({ "type": "boolean" }),
        _ => json!({ "type": ["number", "string"] }),
    };
    if let Some(about) = &figure.about {
        schema["description"] = about.as_str().into();
    }
    schema
}
