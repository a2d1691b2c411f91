//! Templates: files that give an object all that it does not set itself.

use indexmap::IndexMap;
use serde::Deserialize;
use wayfare::Problem;

use super::model::{Layer, Object};
use super::{is_json, json, tmx};
use crate::Siblings;
use crate::bytes::{self, damaged};
use crate::canvas::Budget;
use crate::limits::{MOST_BYTES, MOST_TILESETS, within};
use crate::xml::{self, Element};

#[derive(Deserialize)]
struct Template {
    object: Object,
}

/// Completes each object from its template, and gives a doubt for each template that cannot be had.
pub(super) fn apply(layers: &mut [Layer], siblings: Siblings) -> Result<Vec<String>, Problem> {
    let mut templates = IndexMap::<String, Result<Object, Problem>>::new();
    let (mut budget, mut size) = (Budget::default(), 0);
    let mut layers: Vec<_> = layers.iter_mut().collect();
    while let Some(layer) = layers.pop() {
        for object in layer.objects.iter_mut().filter(|object| !object.template.is_empty()) {
            let path = object.template.clone();
            match templates.entry(path).or_insert_with_key(|path| load(path, siblings)) {
                Ok(template) => {
                    budget.charge(
                        template.polyline.len() + template.polygon.len() + template.properties.len(),
                    )?;
                    let values = template
                        .properties
                        .iter()
                        .map(|it| it.name.len() + it.value.as_ref().map_or(0, String::len));
                    size += template.name.len() + template.class.len() + values.sum::<usize>();
                    object.inherit(template);
                }
                // The template may be what makes it secret.
                Err(_) => object.visible = Some(false),
            }
            within(templates.len(), MOST_TILESETS, "templates")?;
            within(size, MOST_BYTES, "bytes taken from templates")?;
        }
        layers.extend(&mut layer.layers);
    }
    let doubt = |(path, template): (String, Result<Object, Problem>)| {
        Some(format!(
            "Whatever is made from the template `{path}` is kept secret: {}.",
            template.err()?.message
        ))
    };
    Ok(templates.into_iter().filter_map(doubt).collect())
}

fn load(path: &str, siblings: Siblings) -> Result<Object, Problem> {
    let text = bytes::text(path, &siblings(path)?)?.text;
    if is_json(&text) {
        return json(&text).map(|Template { object }| object);
    }
    let document = xml::parse(&text)?;
    document
        .root_element()
        .first("object")
        .map(tmx::object)
        .ok_or_else(|| damaged("its XML", "it has no object"))
}

impl Object {
    fn inherit(&mut self, template: &Self) {
        fn fill<T: Clone + Default + PartialEq>(own: &mut T, template: &T) {
            if *own == T::default() {
                own.clone_from(template);
            }
        }
        fill(&mut self.name, &template.name);
        fill(&mut self.class, &template.class);
        fill(&mut self.visible, &template.visible);
        fill(&mut self.gid, &template.gid);
        fill(&mut self.width, &template.width);
        fill(&mut self.height, &template.height);
        fill(&mut self.rotation, &template.rotation);
        fill(&mut self.polyline, &template.polyline);
        fill(&mut self.polygon, &template.polygon);
        // Of two properties with one name, the first counts.
        self.properties.extend_from_slice(&template.properties);
    }
}
