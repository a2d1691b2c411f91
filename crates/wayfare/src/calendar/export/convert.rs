//! From an export to a calendar, through the checks of Wayfare's own files.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{Day, Export, ExportedMoon, Leap, SeasonStart};
use crate::calendar::file::{
    File, LONGEST_MONTH, LONGEST_YEAR, LeapYears, MOST_NAMES, MonthEntry, SeasonEntry,
};
use crate::calendar::sky::MoonCycle;
use crate::calendar::week::{Week, WeekInMonth};
use crate::calendar::words::{key, words};
use crate::calendar::years::Parts;
use crate::calendar::{Calendar, Date, Season};
use crate::document::{At, Pages};
use crate::spelling::listed;
use crate::units::Num;
use crate::{Problem, Result};

/// The file is made here, and has no lines to point at.
struct Unwritten;

impl Pages for Unwritten {
    fn point(&self, problem: Problem, _: Range<usize>) -> Problem {
        problem
    }
}

fn at<T>(value: T) -> At<T> {
    At { value, span: 0..0 }
}

impl Export {
    pub fn calendar(mut self, file_name: &str) -> Result<Calendar> {
        let months = self.month_entries();
        let all_year = |starts: String| SeasonEntry {
            name: at(Season::Spring.to_string()),
            starts: at(starts),
            sunrise: None,
            sunset: None,
        };
        let initials: String = words(&self.era).iter().filter_map(|word| word.chars().next()).collect();
        let mut file = File {
            name: Some(self.name.clone()),
            eras: [self.era.clone(), initials].into_iter().filter(|era| era.chars().count() > 1).collect(),
            year: None,
            today: None,
            leap_years: None,
            seasons: at(months.first().map(|month| all_year(month.name.value.clone())).into_iter().collect()),
            months: at(months),
            sunrise: None,
            sunset: None,
            gradual_daylight: true,
            week: None,
            moon: None,
            moons: None,
        };
        let file_name = file_name.rsplit(['/', '\\']).next().unwrap_or_default();
        let stem = file_name.trim_end_matches(".json");
        // Seasons are given by dates, so the months must stand first.
        let bare = file.build(stem, &Unwritten)?;
        Calendar::sound_year(self.first_year)?;
        let today = self.today.map(|today| self.date(&bare, today)).transpose()?;
        let year = today.map_or(self.first_year, |today| bare.years.parts(today).year);
        let mut notes = Vec::new();
        match self.season_entries(&bare, year, &mut notes)? {
            none if none.is_empty() => {
                self.doubts.push(format!("{} has no seasons, so it is always spring.", bare.name));
            }
            seasons => file.seasons = at(seasons),
        }
        let moons = self.moons.iter().map(|moon| self.moon(&bare, moon)).try_collect()?;
        notes.extend(
            (!self.left_out.is_empty())
                .then(|| format!("Left out of {file_name}: {}.", self.left_out.join(", "))),
        );
        let (week, doubts) = (self.week(&bare), self.doubts);
        Ok(Calendar { year, today, week, moons, notes, doubts, ..file.build(stem, &Unwritten)? })
    }

    /// The months that ever have a day, each under a name of its own.
    fn month_entries(&mut self) -> Vec<MonthEntry> {
        let (mut entries, mut taken) = (Vec::new(), FxHashSet::default());
        for span in &self.months {
            if !span.comes() {
                self.left_out.push(format!("{} (it has no days)", span.name));
                continue;
            }
            let name =
                if words(&span.name).is_empty() { format!("Month {}", span.name) } else { span.name.clone() };
            let others = (2..).map(|nth| format!("{} {nth}", name.trim()));
            let name =
                [name.trim().to_owned()].into_iter().chain(others).find(|name| taken.insert(key(name)));
            let name = name.unwrap_or_default();
            if name != span.name {
                self.doubts.push(format!("A month called `{}` goes by `{name}`.", span.name));
            }
            if span.leap.as_ref().is_some_and(|leap| leap.periods.len() > 3) {
                self.doubts.push(format!("{name}'s rarest leap rule is left out."));
            }
            let number = |value| at(Num::whole(value));
            let rule = |Leap { periods, from, .. }: &Leap| LeapYears {
                every: number(periods[0]),
                except_every: periods.get(1).copied().map(number),
                but_every: periods.get(2).copied().map(number),
                from: *from as i32,
            };
            entries.push(MonthEntry {
                name: at(name),
                days: (span.days != 0).then(|| number(span.days)),
                leap_days: span.leap.as_ref().map(|leap| number(leap.days)),
                leap_years: span.leap.as_ref().map(rule),
                festival: span.festival,
                first_day: Some(number(span.first_day)),
                first_weekday: None,
                outside_week: false,
                sunrise: None,
                sunset: None,
            });
        }
        entries
    }

    fn date(&self, calendar: &Calendar, Day { year, month, day }: Day) -> Result<Date, Problem> {
        if day.abs() > LONGEST_MONTH {
            return Err(format!("no month has a day {day}").into());
        }
        let month = self.months.iter().take(month).filter(|span| span.comes()).count();
        Ok(calendar.years.date(Parts { year: Calendar::sound_year(year)?, month, day }))
    }

    fn week(&self, calendar: &Calendar) -> Option<Week> {
        let months = self.months.iter().filter(|span| span.comes()).map(|span| span.week).collect_vec();
        let counted = calendar.years.counting(|month| months[month] != WeekInMonth::Outside);
        let starts = counted.first_of(self.first_year, 0).plus(-self.first_weekday);
        (!self.weekdays.is_empty()).then(|| Week { days: self.weekdays.clone(), months, counted, starts })
    }

    fn moon(&self, calendar: &Calendar, moon: &ExportedMoon) -> Result<MoonCycle, Problem> {
        let ExportedMoon { ref name, days, new: (day, later) } = *moon;
        if !(1.0..=LONGEST_YEAR as f64).contains(&days) {
            return Err(
                format!("the cycle of {name} must be from 1 to {LONGEST_YEAR} days, not {days}").into()
            );
        }
        let full = f64::from(self.date(calendar, day)?.0) + later + days / 2.0;
        Ok(MoonCycle { name: name.clone(), days, full, dim: false })
    }

    /// The seasons as they fall in one year.
    fn season_entries(
        &mut self,
        calendar: &Calendar,
        year: i64,
        notes: &mut Vec<String>,
    ) -> Result<Vec<SeasonEntry>, Problem> {
        let [origin, opens, closes] =
            [self.first_year, year, year + 1].map(|year| f64::from(calendar.years.first_of(year, 0).0));
        let (mut starts, mut drifts) = (Vec::new(), false);
        for (index, season) in self.seasons.iter().enumerate() {
            match season.starts {
                SeasonStart::On(day) => starts.push((self.date(calendar, Day { year, ..day })?, index)),
                SeasonStart::Every { period, first } if period >= 1.0 => {
                    let first = opens + (origin + first - opens).rem_euclid(period);
                    let days = (0..MOST_NAMES).map(|nth| first + nth as f64 * period);
                    let days = days.take_while(|day| *day < closes.max(first.min(closes + 1.0) + 0.5));
                    starts.extend(days.map(|day| (Date(day as i32), index)));
                    drifts |= (period - (closes - opens)).abs() > 1.5;
                }
                SeasonStart::Every { .. } => return Err("the seasons have no lengths".into()),
            }
        }
        if drifts {
            self.doubts
                .push(format!("The seasons drift through the year, and are kept as they fall in {year}."));
        }
        // Of those that begin on one day, the last is the one that lasts.
        let starts = starts.into_iter().rev().map(|(date, index)| (calendar.show_day(date), index));
        let starts = starts.unique_by(|(day, _)| day.clone()).collect_vec();
        let kinds = self.season_kinds(notes);
        let unused = (0..kinds.len()).filter(|index| starts.iter().all(|start| start.1 != *index));
        self.left_out.extend(unused.map(|index| format!("the season {}", self.seasons[index].name)));
        let entry = |(day, index): (String, usize)| SeasonEntry {
            name: at(kinds[index].to_string()),
            starts: at(day),
            sunrise: self.seasons[index].daylight.map(|it| at(it.sunrise)),
            sunset: self.seasons[index].daylight.map(|it| at(it.sunset)),
        };
        Ok(starts.into_iter().map(entry).collect())
    }

    /// Which of the four each season is: by its name, by the program's word for it, or else by the length of its day.
    fn season_kinds(&mut self, notes: &mut Vec<String>) -> Vec<Season> {
        let named = |text: &str| words(text).iter().find_map(|word| word.parse::<Season>().ok());
        let lengths = self.seasons.iter().map(|season| season.daylight.unwrap_or_default());
        let lengths =
            lengths.map(|day| day.sunset.since_midnight() - day.sunrise.since_midnight()).collect_vec();
        let (shortest, longest) = lengths.iter().copied().minmax().into_option().unwrap_or_default();
        let by_daylight = |index: usize| match lengths[index] {
            _ if shortest == longest => Season::Spring,
            length if length == longest => Season::Summer,
            length if length == shortest => Season::Winter,
            length if length > lengths[(index + 1) % lengths.len()] => Season::Autumn,
            _ => Season::Spring,
        };
        let (mut kinds, mut marked, mut guessed) = (Vec::new(), Vec::new(), Vec::new());
        for (index, season) in self.seasons.iter().enumerate() {
            let kind = named(&season.name).or(named(&season.kind)).unwrap_or_else(|| by_daylight(index));
            let told = named(&season.name).is_none().then(|| format!("{} as {kind}", season.name));
            if named(&season.kind).is_some() { &mut marked } else { &mut guessed }.extend(told);
            kinds.push(kind);
        }
        let counts =
            |told: Vec<String>| (!told.is_empty()).then(|| format!("Wayfare counts {}.", listed(told)));
        notes.extend(counts(marked));
        self.doubts.extend(counts(guessed));
        kinds
    }
}

impl super::Span {
    fn comes(&self) -> bool {
        self.days != 0 || self.leap.is_some()
    }
}
