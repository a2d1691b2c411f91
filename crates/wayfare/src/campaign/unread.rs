//! Parts of a step that are read only if play goes on from it.

use std::marker::PhantomData;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::Problem;

/// A list that is kept as its JSON. Such lists are most of a campaign's file, and opening one needs none of them.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub(super) struct Unread<T>(Box<RawValue>, PhantomData<T>);

impl<T: Serialize + DeserializeOwned> Unread<T> {
    pub fn new(items: &[T]) -> Self {
        Self(serde_json::value::to_raw_value(items).expect("a saved list has a form in JSON"), PhantomData)
    }

    pub fn read(&self) -> Result<Vec<T>, Problem> {
        let damaged =
            |_| Problem::new("the campaign's last step is damaged").help("undo it, and make it again");
        serde_json::from_str(self.0.get()).map_err(damaged)
    }
}

impl<T: Serialize + DeserializeOwned> Default for Unread<T> {
    fn default() -> Self {
        Self::new(&[])
    }
}
