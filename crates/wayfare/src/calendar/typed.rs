//! Dates as people type them.

use itertools::Itertools;

use super::words::{self, Number, Token, key, matching};
use super::years::Parts;
use super::{Calendar, Date, Season};
use crate::units::ordinal;
use crate::{Problem, spelling};

const MOST_CHARACTERS: usize = 200;
/// The days of a month that can be named in words, each with how far through the month it is, in sixths.
const PARTS_OF_A_MONTH: [(&str, i64); 7] =
    [("start", 0), ("early", 1), ("mid", 3), ("middle", 3), ("late", 5), ("last", 6), ("end", 6)];

/// A typed date, before any calendar is applied to it.
pub(super) struct Typed<'a> {
    text: &'a str,
    tokens: Vec<Token>,
}

/// A typed date, as one calendar takes its words.
struct Reading<'c> {
    weekday: Option<&'c str>,
    /// How far through the month, in sixths, where a word stands for the day.
    sixths: Option<i64>,
    /// What is left to name the month.
    words: Vec<String>,
    numbers: Vec<Number>,
}

impl<'a> Typed<'a> {
    pub fn new(text: &'a str) -> Result<Self, Problem> {
        let text = text.trim();
        if text.chars().nth(MOST_CHARACTERS).is_some() {
            return Err(format!("a date can be at most {MOST_CHARACTERS} characters long").into());
        }
        Ok(Self { text, tokens: words::tokens(text) })
    }

    /// The first calendar that knows the words, or else the one with the nearest month.
    pub fn best_fit(&self, calendars: &[Calendar]) -> Option<usize> {
        let knows = |calendar: &Calendar| {
            let Reading { words, .. } = self.read(calendar);
            words.is_empty() || !calendar.months_matching(&words).is_empty() || season(&words).is_some()
        };
        calendars.iter().position(knows).or(self.days_from_today().map(|_| 0)).or_else(|| {
            let nearest_of = |words: &[String]| {
                spelling::nearest(&words.join(" "), calendars.iter().flat_map(Calendar::month_names))
            };
            // The calendar that has taken the most words for its era or weekday goes first.
            let words = calendars.iter().map(|calendar| self.read(calendar).words).sorted_by_key(Vec::len);
            let nearest = words.into_iter().find_map(|words| nearest_of(&words))?;
            calendars.iter().position(|calendar| calendar.month_names().contains(&nearest))
        })
    }

    /// 0 for `today`, and 1 for `tomorrow`.
    pub fn days_from_today(&self) -> Option<i64> {
        match key(self.text).as_str() {
            "today" | "now" => Some(0),
            "tomorrow" => Some(1),
            _ => None,
        }
    }

    /// Whether it names a day only by counting from the present: `tomorrow`, `Friday`.
    pub fn needs_today(&self, calendar: &Calendar) -> bool {
        let Reading { weekday, words, numbers, .. } = self.read(calendar);
        self.days_from_today().is_some() || weekday.is_some() && words.is_empty() && numbers.is_empty()
    }

    /// A whole date, with its day and its year.
    pub fn date(&self, calendar: &Calendar) -> Result<Date, Problem> {
        let reading = self.read(calendar);
        let date = if reading.words.is_empty() {
            self.in_figures(calendar, &reading.numbers)?
        } else {
            let month = self.month(calendar, &reading.words)?;
            let (day, year) = match reading.numbers[..] {
                [year] if calendar.months[month].is_one_day() => {
                    (calendar.months[month].first_day, year.value)
                }
                [year, day] if year.is_year && !day.is_year => (day.value, year.value),
                [day, year] => (day.value, year.value),
                _ => return Err(self.incomplete(calendar, month)),
            };
            calendar.date(year, month, day)?
        };
        reading.on_its_weekday(calendar, date)
    }

    /// A date that may lack parts, and whether it had its year. With no year it is the first that fits from `earliest`
    /// on, but a weekday or a season by itself is the first from `today` on.
    pub fn next(&self, calendar: &Calendar, today: Date, earliest: Date) -> Result<(Date, bool), Problem> {
        /// Long enough for any leap day to fall on any weekday.
        const MOST_YEARS: i64 = 400;
        if let Some(days) = self.days_from_today() {
            return Ok((today.plus(days), false));
        }
        let reading = self.read(calendar);
        let Reading { weekday, words, numbers, .. } = &reading;
        let season = season(words).filter(|_| calendar.months_matching(words).is_empty());
        let found = match (season, &numbers[..]) {
            (Some(season), []) => calendar.next_start_of(season, today).map(|date| (date, false)),
            (Some(season), [year]) => {
                let new_year = calendar.years.first_of(Calendar::sound_year(year.value)?, 0);
                calendar.next_start_of(season, new_year).map(|date| (date, true))
            }
            (None, []) if words.is_empty() && weekday.is_some() => {
                days_from(today).find(|&date| calendar.weekday(date) == *weekday).map(|date| (date, false))
            }
            (None, [] | [_]) if !words.is_empty() => {
                let index = self.month(calendar, words)?;
                let month = &calendar.months[index];
                // A slip such as `31 Hammer` is not taken for the year 31.
                let is_year = |it: &&Number| {
                    it.is_year
                        || month.is_one_day()
                        || reading.sixths.is_some()
                        || it.value >= (month.first_day + month.days[1]).max(100)
                };
                let year = numbers.first().filter(is_year).map(|year| year.value);
                let in_year = |in_year: i64| {
                    let days = calendar.years.days_in(in_year, index);
                    let named = month.first_day + (days * reading.sixths.unwrap_or(0) / 6 - 1).max(0);
                    let day = numbers.first().filter(|_| year.is_none()).map_or(named, |day| day.value);
                    reading.on_its_weekday(calendar, calendar.date(in_year, index, day)?)
                };
                let first = year.unwrap_or(calendar.years.parts(earliest).year);
                let mut dates = (0..MOST_YEARS).filter_map(|later| in_year(first.saturating_add(later)).ok());
                let date = year.is_none().then(|| dates.find(|date| *date >= earliest)).flatten();
                Some((date.map_or_else(|| in_year(first), Ok)?, year.is_some()))
            }
            _ => Some((self.date(calendar)?, true)),
        };
        found.ok_or_else(|| format!("`{}` never comes in {}", self.text, calendar.name).into())
    }

    /// The month and day of a date that comes round every year. A month alone means its first day.
    pub fn day_of_year(&self, calendar: &Calendar) -> Result<(usize, i64), Problem> {
        let Reading { words, numbers, .. } = self.read(calendar);
        let index = self.month(calendar, &words)?;
        let month = &calendar.months[index];
        match numbers.iter().map(|day| day.value.saturating_sub(month.first_day - 1)).at_most_one() {
            Ok(None) => Ok((index, 1)),
            Ok(Some(day)) if (1..=month.days[1]).contains(&day) => Ok((index, day)),
            _ => Err(Problem::new(format!("`{}` is not a day of the year", self.text))
                .help(format!("write it with no year, like `{}`", calendar.show_day(Date(0))))),
        }
    }

    fn read<'c>(&self, calendar: &'c Calendar) -> Reading<'c> {
        let (mut rest, mut numbers) = words::split(self.with_numbered_month(calendar));
        let is_month = |words: &[String]| !calendar.months_matching(words).is_empty();
        let mut strip = |name: &[String]| {
            let left = rest.strip_suffix(name).or(rest.strip_prefix(name)).filter(|_| !is_month(&rest));
            left.map(<[_]>::to_vec).map(|left| rest = left).is_some()
        };
        for idle in calendar.eras.iter().map(String::as_str).chain(["on", "in", "next", "this"]) {
            strip(&words::words(idle));
        }
        let sixths =
            PARTS_OF_A_MONTH.iter().find(|(word, _)| strip(&[(*word).to_owned()])).map(|part| part.1);
        let days = calendar.week.as_ref().map_or(&[][..], |week| &week.days);
        // The longest run of words that names a weekday, as in `Sun's Day`.
        let named = (1..=rest.len()).rev().filter(|_| !is_month(&rest)).find_map(|length| {
            let [day] = matching(&rest[..length].concat(), days.iter())[..] else { return None };
            Some((days[day].as_str(), length))
        });
        let mut words = rest.split_off(named.map_or(0, |(_, length)| length));
        let mut lengths = (1..words.len().min(3)).rev().filter(|_| !is_month(&words));
        if let Some((length, value)) = lengths.find_map(|it| Some((it, ordinal(&words[..it].concat())?))) {
            words.drain(..length);
            numbers.insert(0, Number { value, is_year: false });
        }
        Reading { weekday: named.map(|(day, _)| day), sixths, words, numbers }
    }

    /// The tokens, with a name such as `Month 2` made one word, so that its number is not taken for a day.
    fn with_numbered_month(&self, calendar: &Calendar) -> Vec<Token> {
        let numbered = calendar.month_names().filter(|name| name.contains(char::is_numeric));
        let found = numbered.filter_map(|name| {
            let wanted = words::tokens(name);
            let at = self.tokens.windows(wanted.len().max(1)).position(|tokens| tokens == wanted)?;
            Some((at..at + wanted.len(), name))
        });
        let mut tokens = self.tokens.clone();
        if let Some((span, name)) = found.min_by_key(|(span, _)| (usize::MAX - span.len(), span.start)) {
            tokens.splice(span, [Token::Word(key(name))]);
        }
        tokens
    }

    fn month(&self, calendar: &Calendar, words: &[String]) -> Result<usize, Problem> {
        let typed = words.join(" ");
        match calendar.months_matching(words)[..] {
            [month] => Ok(month),
            [] if words.is_empty() => Err(format!("`{}` names no month", self.text).into()),
            [] => {
                let problem = Problem::unknown("month", &typed, calendar.month_names());
                let list = || format!("{} has {}", calendar.name, calendar.month_names().join(", "));
                Err(Problem { help: problem.help.or_else(|| Some(list())), ..problem })
            }
            ref several => {
                let names = several.iter().map(|&month| &calendar.months[month].name).join(" or ");
                Err(format!("`{typed}` could be {names}").into())
            }
        }
    }

    fn in_figures(&self, calendar: &Calendar, numbers: &[Number]) -> Result<Date, Problem> {
        let orders = match *numbers {
            [year, month, day] if year.is_year => vec![[year, month, day]],
            [a, b, year] if year.is_year => vec![[year, b, a], [year, a, b]],
            [a, b, c] => vec![[c, b, a], [c, a, b], [a, b, c]],
            _ => return Err(self.incomplete(calendar, 0)),
        };
        let readings = orders.into_iter().map(|order| {
            let [year, number, day] = order.map(|number| number.value);
            let months = calendar.months.iter().positions(|month| !month.festival);
            let (month, _) = months.zip(1..).find(|(_, nth)| *nth == number)?;
            Some(calendar.date(year, month, day))
        });
        let (dates, problems): (Vec<_>, Vec<_>) = readings.flatten().partition_result();
        match dates.into_iter().unique().collect_vec()[..] {
            [date] => Ok(date),
            [] => Err(problems.into_iter().next().unwrap_or_else(|| {
                format!("`{}` names a month that {} does not have", self.text, calendar.name).into()
            })),
            ref several => {
                let choices = several.iter().map(|&date| format!("`{}`", calendar.show(date))).join(" or ");
                Err(Problem::new(format!("`{}` can be read more than one way", self.text))
                    .help(format!("write {choices}")))
            }
        }
    }

    fn incomplete(&self, calendar: &Calendar, month: usize) -> Problem {
        Problem::new(format!("`{}` is not a day, a month and a year", self.text))
            .help(calendar.example_in(month))
    }
}

impl Reading<'_> {
    fn on_its_weekday(&self, calendar: &Calendar, date: Date) -> Result<Date, Problem> {
        match (self.weekday, calendar.weekday(date)) {
            (Some(typed), Some(actual)) if typed != actual => {
                Err(format!("{} is a {actual}, not a {typed}", calendar.show(date)).into())
            }
            _ => Ok(date),
        }
    }
}

fn season(words: &[String]) -> Option<Season> {
    words.concat().parse().ok()
}

/// As many days as the longest year has, twice over.
fn days_from(first: Date) -> impl Iterator<Item = Date> {
    (0..2 * super::file::LONGEST_YEAR).map(move |days| first.plus(days))
}

impl Calendar {
    pub(super) fn example(&self) -> String {
        self.example_in(0)
    }

    fn example_in(&self, month: usize) -> String {
        format!("write it like `{}`", self.show(self.years.first_of(self.year, month)))
    }

    fn month_names(&self) -> impl Iterator<Item = &str> {
        self.months.iter().map(|month| month.name.as_str())
    }

    fn months_matching(&self, words: &[String]) -> Vec<usize> {
        matching(&words.concat(), self.months.iter().map(|month| &month.name))
    }

    fn next_start_of(&self, season: Season, from: Date) -> Option<Date> {
        days_from(from).find(|&date| self.season(date) == season && self.season(date.plus(-1)) != season)
    }

    pub(super) fn sound_year(year: i64) -> Result<i64, Problem> {
        if (-Self::LAST_YEAR..=Self::LAST_YEAR).contains(&year) {
            return Ok(year);
        }
        Err(format!("the year must be from -{0} to {0}", Self::LAST_YEAR).into())
    }

    /// `number` is the one that the day goes by.
    fn date(&self, year: i64, month: usize, number: i64) -> Result<Date, Problem> {
        let (name, first) = (&self.months[month].name, self.months[month].first_day);
        let day = number.saturating_sub(first - 1);
        // A festival that is counted as the month's first day may be called by that number.
        let follows_festival = first > 1 && month > 0 && self.months[month - 1].is_one_day();
        match self.years.days_in(Self::sound_year(year)?, month) {
            0 => Err(format!("{name} comes only in leap years, and {year} is not one").into()),
            days if (i64::from(!follows_festival)..=days).contains(&day) => {
                Ok(self.years.date(Parts { year, month, day }))
            }
            _ if day < 1 => Err(format!("there is no {number} {name}: its first day is {first}").into()),
            days => {
                Err(format!("there is no {number} {name} in {year}: its last day is {}", days + first - 1)
                    .into())
            }
        }
    }
}
