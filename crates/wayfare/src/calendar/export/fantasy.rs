//! Fantasy-Calendar.com, and Calendarium for Obsidian, which keeps the same facts under other keys.

use itertools::Itertools;

use super::json::Json;
use super::{Day, Export, ExportedMoon, ExportedSeason, Leap, SeasonStart, Span, daylight};
use crate::Problem;
use crate::calendar::file::MOST_NAMES;
use crate::calendar::week::WeekInMonth;

/// One of the file's months, with the leap days that stand as festivals on either side of it.
struct Month {
    before: Vec<Span>,
    span: Span,
    after: Vec<Span>,
}

pub(super) fn read(calendar: &Json) -> Result<Export, Problem> {
    let data = calendar.get("static_data static");
    let weekdays = data.get("year_data.global_week weekdays").items(MOST_NAMES)?;
    let name = |day: &Json| [day.text(), day.get("name").text()].concat();
    let mut export = Export {
        name: calendar.get("name").text().to_owned(),
        weekdays: weekdays.iter().map(name).collect(),
        first_year: (!data.get("settings.year_zero_exists").is_true()).into(),
        first_weekday: data.get("firstWeekDay").whole_or(data.get("year_data.first_day").whole_or(1)? - 1)?,
        ..Export::default()
    };
    let months = export.months(&data)?;
    // Where each of the file's months has gone, and how many of its day numbers went to festivals before it.
    let mut places = Vec::new();
    for Month { before, span, after } in months {
        places.push((export.months.len() + before.len(), span.first_day - 1));
        export.months.extend(before.into_iter().chain([span]).chain(after));
    }
    let day = |of: &Json| {
        let month = of.get("timespan month");
        let place = usize::try_from(month.whole_or(0)?).ok().and_then(|month| places.get(month));
        let &(month, given_up) = place.ok_or_else(|| month.wrong("one of the months"))?;
        Ok(Day { year: of.get("year").whole_or(1)?, month, day: of.get("day").whole_or(1)? - given_up })
    };
    export.today =
        Some(calendar.get("dynamic_data current")).filter(Json::exists).as_ref().map(day).transpose()?;
    if export.today.is_some_and(|today| today.year < export.first_year) && export.first_year == 1 {
        export.doubts.push("Wayfare counts a year 0, so weekdays and moons before it may differ.".to_owned());
    }
    export.seasons(calendar, &data, day)?;
    export.moons(&data)?;
    export.eras(&data)?;
    export.leave_out(calendar.get("events").count(), "event");
    export.leave_out(data.get("cycles.data").count(), "cycle");
    export.leave_out(data.get("years").count(), "year name");
    export.leave_out(
        data.get("seasons.locations").count() + calendar.get("locations.locations").count(),
        "location",
    );
    let has_weather = data.get("seasons.global_settings.enable_weather").is_true()
        || calendar.get("weather.enabled seasonal.weather.enabled").is_true();
    export.left_out.extend(has_weather.then(|| "its weather".to_owned()));
    Ok(export)
}

impl Export {
    fn months(&mut self, data: &Json) -> Result<Vec<Month>, Problem> {
        let runs_on = data.get("year_data.overflow overflow").is_true();
        let mut months = Vec::new();
        for month in data.get("year_data.timespans months").items(MOST_NAMES)? {
            let (name, festival) = (month.get("name").text(), month.get("type").text() == "intercalary");
            let (days, leap) = (month.get("length").whole()?, self.leap(&month)?);
            if month.get("week").count() > 0 {
                self.left_out.push(format!("{name}'s own week"));
            }
            let span = Span {
                name: name.to_owned(),
                days: if leap.is_some() { 0 } else { days },
                leap: leap.map(|leap| Leap { days, ..leap }),
                festival,
                first_day: 1,
                week: match (festival, runs_on) {
                    (true, _) => WeekInMonth::Outside,
                    (false, true) => WeekInMonth::RunsOn,
                    (false, false) => WeekInMonth::OpensOn(0),
                },
            };
            months.push(Month { before: Vec::new(), span, after: Vec::new() });
        }
        for day in data.get("year_data.leap_days leapDays").items(MOST_NAMES)? {
            let month = usize::try_from(day.get("timespan").whole()?).ok().and_then(|at| months.get_mut(at));
            self.add_leap_day(&day, month.ok_or_else(|| day.get("timespan").wrong("one of the months"))?)?;
        }
        Ok(months)
    }

    fn add_leap_day(&mut self, day: &Json, month: &mut Month) -> Result<(), Problem> {
        let (name, leap, span) = (day.get("name").text(), self.leap(day)?, &mut month.span);
        let is_apart = day.get("intercalary").is_true();
        if day.get("adds_week_day").is_true() {
            self.left_out.push(format!("the weekday that {name} adds"));
        }
        let follows = day.get("day after").whole_or(0)?;
        match (&leap, &mut span.leap) {
            (None, _) if !is_apart && span.days > 0 => span.days += 1,
            (Some(_), None) if !is_apart => span.leap = leap,
            (Some(new), Some(old)) if !is_apart && (&new.periods, new.from) == (&old.periods, old.from) => {
                old.days += 1;
            }
            _ => {
                let is_first = is_apart && follows == 0;
                let is_numbered = !day.get("not_numbered").is_true() && !day.get("after").exists()
                    || day.get("numbered").is_true();
                if is_first && is_numbered && leap.is_none() {
                    span.first_day += 1;
                } else if is_first && is_numbered || !is_first && (!is_apart || follows < span.days) {
                    let side = if is_first { "before" } else { "after" };
                    self.doubts
                        .push(format!("{name} counts as a festival {side} {}, with no number.", span.name));
                }
                let week = if is_apart { WeekInMonth::Outside } else { WeekInMonth::RunsOn };
                let days = leap.is_none().into();
                let festival = Span { name: name.to_owned(), days, leap, festival: true, first_day: 1, week };
                if is_first { &mut month.before } else { &mut month.after }.push(festival);
            }
        }
        Ok(())
    }

    /// The years in which a month or a day comes, or none if it comes in all. The site writes `400,!100,4`.
    fn leap(&mut self, of: &Json) -> Result<Option<Leap>, Problem> {
        let (interval, from) = (of.get("interval"), of.get("offset").whole_or(0)?);
        let written = |rule: &str| {
            let years = rule.trim_start_matches(['!', '+', ' ']).trim().parse::<u32>();
            let years = years.map_err(|_| interval.wrong("years such as `400,!100,4`"))?;
            Ok((years.into(), rule.contains('!'), rule.contains('+')))
        };
        let listed = |rule: &Json| {
            Ok((rule.get("interval").whole()?, rule.get("exclusive").is_true(), rule.get("ignore").is_true()))
        };
        let mut rules: Vec<(i64, bool, bool)> = match interval.items(MOST_NAMES) {
            Ok(rules) => rules.iter().map(listed).collect::<Result<_, Problem>>()?,
            Err(_) if interval.text().is_empty() => vec![(interval.whole_or(1)?, false, false)],
            Err(_) => interval.text().split(',').map(written).collect::<Result<_, Problem>>()?,
        };
        rules.sort_unstable();
        let mut periods: Vec<i64> = Vec::new();
        for &(years, excludes, ignores_offset) in &rules {
            let nests = periods.last().is_none_or(|&shorter| years % shorter == 0);
            if years > 0 && nests && excludes == (periods.len() % 2 == 1) && !(ignores_offset && from != 0) {
                periods.push(years);
            } else if years > 0 {
                let name = of.get("name").text();
                self.doubts.push(format!("{name}'s rule for every {years} years is left out."));
            }
        }
        Ok((!matches!(periods[..], [] | [1])).then_some(Leap { days: 1, periods, from }))
    }

    fn seasons(
        &mut self,
        calendar: &Json,
        data: &Json,
        day: impl Fn(&Json) -> Result<Day, Problem>,
    ) -> Result<(), Problem> {
        let own = Some(data.get("seasons seasonal")).filter(Json::exists).unwrap_or(calendar.get("seasonal"));
        let seasons = own.get("data seasons").items(MOST_NAMES)?;
        let is_periodic =
            own.get("global_settings.periodic_seasons").is_true() || own.get("type").text() == "Periodic";
        let length = |season: &Json| {
            Ok(season.get("transition_length").number_or(0.0)? + season.get("duration").number_or(0.0)?)
        };
        let lengths = seasons.iter().map(length).collect::<Result<Vec<f64>, Problem>>()?;
        let (period, mut first) =
            (lengths.iter().sum(), own.get("global_settings.season_offset offset").number_or(0.0)?);
        let an_hour = data.get("clock.minutes").number_or(60.0)?;
        let minutes = self.day_minutes(data.get("clock.hours").number_or(24.0)?, an_hour);
        for (season, length) in seasons.iter().zip(lengths) {
            let share = |time: Json| -> Result<f64, Problem> {
                Ok((time.get("hour").number_or(0.0)? * an_hour + time.get("minute").number_or(0.0)?)
                    / minutes)
            };
            self.seasons.push(ExportedSeason {
                name: season.get("name").text().to_owned(),
                kind: season.get("kind").text().to_owned(),
                starts: if is_periodic {
                    SeasonStart::Every { period, first }
                } else {
                    SeasonStart::On(day(season)?)
                },
                daylight: daylight(share(season.get("time.sunrise"))?, share(season.get("time.sunset"))?),
            });
            first += length;
        }
        Ok(())
    }

    fn moons(&mut self, data: &Json) -> Result<(), Problem> {
        let first_day = Day { year: self.first_year, month: 0, day: 1 };
        for moon in data.get("moons").items(MOST_NAMES)? {
            let name = moon.get("name").text().to_owned();
            if moon.get("custom_phase").is_true() {
                self.doubts
                    .push(format!("The moon {name} has a list of phases and no cycle, so it is left out."));
            } else {
                let new = (first_day, moon.get("shift offset").number_or(0.0)?);
                self.moons.push(ExportedMoon { name, days: moon.get("cycle").number()?, new });
            }
        }
        Ok(())
    }

    /// Only the present era is kept, as a name that may be typed.
    fn eras(&mut self, data: &Json) -> Result<(), Problem> {
        let eras = data.get("eras").items(MOST_NAMES)?;
        let began = |era: &Json| era.get("date.year").whole().unwrap_or(i64::MIN);
        let past = eras.iter().filter(|era| self.today.is_none_or(|today| began(era) <= today.year));
        self.era =
            past.max_by_key(|era| began(era)).map(|era| era.get("name").text().into()).unwrap_or_default();
        self.leave_out(eras.len() - usize::from(!self.era.is_empty()), "other era");
        let flags = ["settings.restart restart", "settings.ends_year endsYear"];
        if eras.iter().cartesian_product(flags).any(|(era, flag)| era.get(flag).is_true()) {
            self.doubts.push("Years are counted straight through, whatever the era.".to_owned());
        }
        Ok(())
    }
}
