//! Finding the place that a user means.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{CellId, Map, Place, PlaceKind};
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
                let by_words = || self.only_place_with(text).ok_or_else(|| self.no_such_place(text));
                let place = self.place_within(text).unwrap_or_else(by_words)?;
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

    /// The place that `Ford in Vale`, `Ford, Vale` or `Ford (Vale)` means. None if the text names no place and region.
    fn place_within(&self, text: &str) -> Option<Result<&Place, Problem>> {
        const MOST_TRIED: usize = 4;
        let mut cuts =
            [" in ", ",", "("].into_iter().flat_map(|mark| text.match_indices(mark).take(MOST_TRIED));
        cuts.find_map(|(at, mark)| {
            let (name, within) = (text[..at].trim(), text[at + mark.len()..].trim_matches([' ', ')']));
            let (regions, namesakes) = (self.regions_called(within), self.places_called(name));
            let is_within =
                |place: &&Place| self.regions_at(place.cell).iter().any(|id| regions.contains(id));
            Some(match namesakes.iter().copied().filter(is_within).collect_vec()[..] {
                _ if regions.is_empty() || namesakes.is_empty() => return None,
                [place] => Ok(place),
                [] => Err(Problem::new(format!("there is no {name} in {within}"))),
                ref several => Err(self.which_of(text, several)),
            })
        })
    }

    /// What to type for a place: its name; where others share that, with a region that they are not in; or else its label.
    pub fn unique_name(&self, place: &Place) -> String {
        // Comparing names as they are typed is slow, and twins are few.
        let is_twin =
            |other: &Place| other.cell != place.cell && other.name.eq_ignore_ascii_case(&place.name);
        let twins =
            if self.places.iter().any(is_twin) { self.places_called(&place.name) } else { Vec::new() };
        if twins.len() < 2 && self.layout.labelled(&place.name).is_none_or(|cell| cell == place.cell) {
            return place.name.clone();
        }
        self.name_with_region(place, &twins).unwrap_or_else(|| self.label(place.cell))
    }

    /// `Ford in Vale`, with the largest open region that holds no other of the `twins`.
    fn name_with_region(&self, place: &Place, twins: &[&Place]) -> Option<String> {
        let regions = |place: &Place| self.regions_at(place.cell).iter().map(|&id| self.region(id));
        let others = twins.iter().filter(|twin| twin.cell != place.cell).flat_map(|twin| regions(twin));
        let taken = others.map(|region| bare(&region.name)).collect_vec();
        let own = regions(place).find(|region| !region.secret && !taken.contains(&bare(&region.name)))?;
        Some(format!("{} in {}", place.name, own.name))
    }

    /// All the places of a kind, if `text` is `capitals`, `cities`, `towns`, `villages` or `ports`. Capitals are cities too.
    pub fn places_of_kind(&self, text: &str) -> Option<impl Iterator<Item = &Place>> {
        let fits: fn(&&Place) -> bool = match slug(text).trim_start_matches("all-") {
            "capitals" => |place| place.kind == PlaceKind::Capital,
            "cities" => |place| place.kind <= PlaceKind::City,
            "towns" => |place| place.kind == PlaceKind::Town,
            "villages" => |place| place.kind == PlaceKind::Village,
            "ports" => |place| place.port,
            _ => return None,
        };
        self.places_called(text).is_empty().then(|| self.named_places().filter(fits))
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
        if let Some(region) =
            self.regions_called(text).into_iter().map(|id| self.region(id)).find(|it| !it.secret)
        {
            let within =
                self.named_places().filter(|it| !it.secret && region.cells.binary_search(&it.cell).is_ok());
            let help = within
                .min_by_key(|place| place.kind)
                .map(|chief| format!("name a place in it, such as `{}`", chief.name));
            return Problem { help, ..Problem::new(format!("{} is a region, and not a place", region.name)) };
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
            if let Some(name) = self.name_with_region(place, places) {
                return format!("{name} ({})", self.label(place.cell));
            }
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
        let help =
            match places.iter().take(MOST_LISTED).find_map(|place| self.name_with_region(place, places)) {
                Some(name) => format!("say which, as in `{name}`, or give its label"),
                None => "give the label of the one you mean".to_owned(),
            };
        Problem::new(format!("`{text}` could be any of {} places: {listed}{more}", places.len())).help(help)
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
    use crate::map::{Grid, Parts, Region, RegionKind, Terrain, Tiling};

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
    fn twins_are_told_apart_by_their_lands_unless_those_are_secret() {
        let mut parts = map().into_parts();
        let land = |name, cells: [u32; 2]| Region::new(name, RegionKind::Land, cells.map(CellId).into());
        parts.regions = vec![land("Vale", [2, 3]), Region { secret: true, ..land("The Deep", [0, 4]) }];
        let map = parts.build().unwrap();
        for (text, cell) in [("Ford in Vale", 3), ("ford, vale", 3), ("Ford (Deep)", 4)] {
            assert_eq!(map.find(text), Ok(CellId(cell)), "{text}");
        }
        assert_eq!(
            [2, 3, 4].map(|place| map.unique_name(&map.places[place])),
            ["The King’s Rést", "Ford in Vale", "0105"]
        );
        let says = |text| map.find(text).unwrap_err().to_string();
        assert!(says("Ford").ends_with(
            "Ford in Vale (0104), ford (0105); say which, as in `Ford in Vale`, or give its label"
        ));
        assert_eq!(says("Aby in Vale"), "there is no Aby in Vale");
        assert!(says("vale").starts_with("Vale is a region, and not a place; name a place in it"));
    }

    #[test]
    fn a_name_that_fits_none_or_several_says_what_to_type() {
        let says = |text| map().find(text).unwrap_err().to_string();
        assert!(says("ford").contains("2 places: Ford (0104), ford (0105)"));
        assert_eq!(says("Abby"), "unknown place `Abby`; did you mean `Aby`?");
        assert_eq!(says("0909"), "the map has no cell `0909`; the map's cells run from 0101 to 0105");
    }
}
