//! Finding the place that a user means.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{CellId, Map, Place};
use crate::spelling::slug;
use crate::{Hint, Problem};

impl Map {
    /// The name of the map that newcomers start on, who may not know that it is not their own world.
    const DEMO_NAME: &str = "The Vale of Ammer";

    /// The cell that `text` means: a place's name, in any letter case and with or without accents, or a label.
    pub fn find(&self, text: &str) -> Result<CellId, Problem> {
        self.locate(text).map(|(cell, _)| cell)
    }

    /// As [`Map::find`], with the name to show for it: the place that was asked for, else [`Map::name_of`].
    pub fn locate(&self, text: &str) -> Result<(CellId, String), Problem> {
        // Answers call a cell `hex 0204`, so that is taken too.
        let number =
            text.split_once(' ').filter(|(word, _)| ["hex", "square", "cell"].contains(&slug(word).as_str()));
        let labelled = self
            .layout
            .labelled(text)
            .or_else(|| self.layout.labelled(number?.1))
            .filter(|&cell| self.has(cell));
        let places = self.places_called(text);
        match (places.as_slice(), labelled) {
            // Labels are how a name that several places share is settled, so one written exactly always wins.
            (_, Some(cell)) if self.label(cell) == text => Ok((cell, self.name_of(cell))),
            ([place], _) => Ok((place.cell, place.name.clone())),
            (_, Some(cell)) => Ok((cell, self.name_of(cell))),
            ([], None) => {
                let place = self.only_place_with(text).ok_or_else(|| self.no_such_place(text))?;
                Ok((place.cell, place.name.clone()))
            }
            (several, None) => Err(self.which_of(text, several)),
        }
    }

    /// The name of the chief place in a cell that is no secret, or else the cell's label. It visits every place.
    pub fn name_of(&self, cell: CellId) -> String {
        let here = self.named_places().filter(|place| place.cell == cell && !place.secret);
        here.min_by_key(|place| place.kind).map_or_else(|| self.label(cell), |place| place.name.clone())
    }

    pub fn named_places(&self) -> impl Iterator<Item = &Place> {
        self.places.iter().filter(|place| !place.name.is_empty())
    }

    /// The places' names that a message may suggest without giving a secret away.
    pub fn open_names(&self) -> impl Iterator<Item = &str> {
        self.named_places().filter(|place| !place.secret).map(|place| place.name.as_str()).unique()
    }

    /// One place for each cell that the name fits, under the strictest spelling that fits any.
    pub fn places_called(&self, text: &str) -> Vec<&Place> {
        let mut fits = [slug, bare].into_iter().map(|form| {
            let wanted = form(text);
            let fitting =
                self.named_places().filter(|place| !wanted.is_empty() && form(&place.name) == wanted);
            fitting.unique_by(|place| place.cell).collect_vec()
        });
        fits.find(|places| !places.is_empty()).unwrap_or_default()
    }

    /// The one place, secrets aside, that has these words in its name.
    fn only_place_with(&self, words: &str) -> Option<&Place> {
        let wanted = words.contains(char::is_alphabetic).then(|| format!("-{}-", slug(words)))?;
        let fits = |place: &&Place| !place.secret && format!("-{}-", slug(&place.name)).contains(&wanted);
        self.named_places().filter(fits).exactly_one().ok()
    }

    fn no_such_place(&self, text: &str) -> Problem {
        let labels =
            self.label_range().map(|[first, last]| format!("the map's cells run from {first} to {last}"));
        if !text.contains(char::is_alphabetic) && text.contains(|c: char| c.is_ascii_digit()) {
            return Problem { help: labels, ..Problem::new(format!("the map has no cell `{text}`")) };
        }
        let problem = Problem::unknown("place", text, self.open_names());
        if self.name == Self::DEMO_NAME {
            let message = format!("`{text}` is not on the demo map, {}", self.name.replacen("The", "the", 1));
            return Problem { message, ..problem }.hint(Hint::OwnMap);
        }
        let by_label = labels.map(|labels| format!("give a place's name or a cell's label; {labels}"));
        Problem { help: problem.help.or(by_label), ..problem }
    }

    fn which_of(&self, text: &str, places: &[&Place]) -> Problem {
        const MOST_LISTED: usize = 30;
        let listed = places.iter().take(MOST_LISTED);
        let told = |place: &&Place| {
            let others = self.named_places().filter(|other| !other.secret && other.kind.is_settlement());
            let others = others.filter(|other| other.name != place.name);
            let away = |other: &Place| self.point_of(other).distance(self.point_of(place));
            let near = others
                .min_by(|a, b| away(a).total_cmp(&away(b)))
                .map(|other| format!(" near {}", other.name));
            format!("{} ({}){}", place.name, self.label(place.cell), near.unwrap_or_default())
        };
        let listed = listed.map(told).join(", ");
        let more = if places.len() > MOST_LISTED { " and more" } else { "" };
        Problem::new(format!("`{text}` could be any of {} places: {listed}{more}", places.len()))
            .help("give the label of the one you mean")
    }
}

/// A name without accents, punctuation or a leading "the".
pub(crate) fn bare(name: &str) -> String {
    let name = slug(name);
    let letters = name.strip_prefix("the-").unwrap_or(&name).nfkd();
    letters.filter(|&c| c.is_alphanumeric() && !is_combining_mark(c)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::{Grid, Parts, Terrain, Tiling};

    fn map() -> Map {
        let mut parts = Parts::new(Grid::new(Tiling::FlatHexes, 1..=1, 1..=5).unwrap());
        let moor = parts.add_terrain(Terrain::word("moor")).unwrap();
        parts.ground.fill(moor);
        let names = ["Åby", "Aby", "The King’s Rést", "Ford", "ford"];
        parts.places = (0..).zip(names).map(|(cell, name)| Place::new(name, CellId(cell))).collect();
        parts.build().unwrap()
    }

    #[test]
    fn names_are_found_as_people_type_them() {
        for (text, cell) in
            [("ÅBY", 0), ("a\u{30a}by", 0), ("aby", 1), ("king's rest", 2), ("0105", 4), ("rést", 2)]
        {
            assert_eq!(map().find(text), Ok(CellId(cell)), "{text}");
        }
    }

    #[test]
    fn a_name_that_fits_none_or_several_says_what_to_type() {
        let says = |text| map().find(text).unwrap_err().to_string();
        assert!(says("ford").contains("2 places: Ford (0104), ford (0105)"));
        assert_eq!(says("Abby"), "unknown place `Abby`; did you mean `Aby`?");
        assert_eq!(says("0909"), "the map has no cell `0909`; the map's cells run from 0101 to 0105");
    }
}
