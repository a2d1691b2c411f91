//! Simple Calendar, for Foundry VTT: its exports, old and new, and its presets.

use itertools::Itertools;

use super::json::Json;
use super::{Day, Export, ExportedMoon, ExportedSeason, Leap, SeasonStart, Span, daylight};
use crate::Problem;
use crate::calendar::file::MOST_NAMES;
use crate::calendar::week::WeekInMonth;

pub(super) fn read(calendar: &Json) -> Result<Export, Problem> {
    let list = |keys| calendar.get(keys).items(MOST_NAMES);
    let (year, time) = (calendar.get("year yearSettings"), calendar.get("time timeSettings"));
    let (months, leap) = (list("months monthSettings")?, calendar.get("leapYear leapYearSettings"));
    let mut export = Export {
        name: Some(calendar.get("name").text())
            .filter(|name| *name != "Default")
            .unwrap_or_default()
            .to_owned(),
        era: [year.get("prefix").text(), year.get("postfix").text()].concat(),
        weekdays: list("weekdays weekdaySettings")?.iter().map(|day| day.get("name").text().into()).collect(),
        first_year: year.get("yearZero").whole_or(0)?,
        first_weekday: year.get("firstWeekday").whole_or(0)?,
        ..Export::default()
    };
    let periods = match leap.get("rule").text() {
        "gregorian" => vec![4, 100, 400],
        "custom" => Some(leap.get("customMod").whole()?).filter(|years| *years != 0).into_iter().collect(),
        "none" | "" => Vec::new(),
        _ => return Err(leap.get("rule").wrong("`none`, `gregorian` or `custom`")),
    };
    let from = if periods.len() == 1 { leap.get("startingYear").whole_or(0)? } else { 0 };
    let rule = Leap { days: 0, periods, from };
    export.months = months.iter().map(|month| span(month, &rule)).try_collect()?;

    // Older exports give a month by its number, and count days from 1.
    let is_old = calendar.get("monthSettings").exists();
    let day = |of: &Json, month_key: &str, day_key: &str| {
        let (number, day) = (of.get(month_key).whole_or(0)?, of.get(day_key).whole_or(0)?);
        let numbered =
            months.iter().position(|month| month.get("numericRepresentation").whole() == Ok(number));
        let month = numbered.filter(|_| is_old).unwrap_or((number - i64::from(is_old)).max(0) as usize);
        if month >= months.len() {
            return Err(of.get(month_key).wrong("one of the months"));
        }
        Ok(Day { year: of.get("year").whole_or(0)?, month, day: day.max(is_old.into()) + i64::from(!is_old) })
    };
    let today = Some(calendar.get("currentDate")).filter(Json::exists);
    export.today = today.map(|today| day(&today, "month", "day")).transpose()?;

    let minutes = export
        .day_minutes(time.get("hoursInDay").number_or(24.0)?, time.get("minutesInHour").number_or(60.0)?);
    let seconds = minutes * time.get("secondsInMinute").number_or(60.0)?.max(1.0);
    for season in list("seasons seasonSettings")? {
        let share = |key| season.get(key).number_or(0.0).map(|time| time / seconds);
        export.seasons.push(ExportedSeason {
            name: season.get("name").text().to_owned(),
            kind: season.get("icon").text().to_owned(),
            starts: SeasonStart::On(day(&season, "startingMonth", "startingDay")?),
            daylight: daylight(share("sunriseTime")?, share("sunsetTime")?),
        });
    }
    for moon in list("moons moonSettings")? {
        let (name, first) = (moon.get("name").text().to_owned(), moon.get("firstNewMoon"));
        let mut new = day(&first, "month", "day")?;
        let resets = match first.get("yearReset").text() {
            "x-years" => Some((first.get("yearX").whole_or(0)?, 0)),
            "leap-year" => rule.periods.first().map(|&years| (years, rule.from)),
            _ => None,
        };
        if let Some(((years @ 1.., from), today)) = resets.zip(export.today) {
            new.year = today.year - (today.year - from).rem_euclid(years);
            export.left_out.push(format!("{name}'s resets other than that of {}", new.year));
        }
        let later = -moon.get("cycleDayAdjust").number_or(0.0)?;
        export.moons.push(ExportedMoon { name, days: moon.get("cycleLength").number()?, new: (new, later) });
    }
    export.leave_out(year.get("yearNames").count(), "year name");
    Ok(export)
}

/// `rule` says which years are leap years.
fn span(month: &Json, rule: &Leap) -> Result<Span, Problem> {
    let days = month.get("numberOfDays").whole()?;
    let in_leap_years =
        if rule.periods.is_empty() { days } else { month.get("numberOfLeapYearDays").whole_or(days)? };
    // A month that is shorter in leap years gains its days in all the others.
    let periods =
        (in_leap_years < days).then_some(1).into_iter().chain(rule.periods.iter().copied()).collect();
    let leap = Leap { days: (in_leap_years - days).abs(), periods, from: rule.from };
    let festival = month.get("intercalary").is_true();
    Ok(Span {
        name: month.get("name").text().to_owned(),
        days: days.min(in_leap_years),
        leap: (leap.days > 0).then_some(leap),
        festival,
        first_day: 1 + month.get("numericRepresentationOffset").whole_or(0)?,
        week: match month.get("startingWeekday").whole_or(0)? {
            _ if festival && !month.get("intercalaryInclude").is_true() => WeekInMonth::Outside,
            weekday @ 1.. => WeekInMonth::OpensOn(weekday as usize - 1),
            _ => WeekInMonth::RunsOn,
        },
    })
}
