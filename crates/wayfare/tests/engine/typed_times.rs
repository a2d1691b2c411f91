//! Deadlines, waits and starts, as game masters type them.

use wayfare::ask::{Context, ForecastQuestion, Going, RouteQuestion, SetupInput};
use wayfare::journey::Orders;
use wayfare::units::Wait;
use wayfare::{Hint, Result};

use crate::table;

fn starting(start: Option<&str>) -> Result<(Context, Orders)> {
    let setup = SetupInput::default().read(table::setup("realms", "human").rules, start)?;
    let orders = Orders { start: start.map(str::to_owned), ..Orders::default() };
    Ok((Context::new(setup).with_map(wayfare_formats::demo()), orders))
}

fn due(start: Option<&str>, by: &str) -> Result<String> {
    let (context, orders) = starting(start)?;
    let question = ForecastQuestion { by: Some(by.to_owned()), trials: Some(1), ..<_>::default() };
    let forecast = context.forecast(&orders, Going::Trip(&["6mi road".into()]), &question, |it| it.run())?;
    Ok(forecast.deadline.map(|deadline| deadline.by.to_string()).unwrap_or_default())
}

#[test]
fn a_deadline_is_a_day_a_length_of_time_or_a_date() -> Result<()> {
    for by in ["10", "10d", "Day 10", "day ten", "10 days", "in a tenday", "the 10th day", "ten nights"] {
        assert_eq!(due(None, by)?, "day 10", "{by}");
    }
    assert_eq!(due(None, "within 2 weeks")?, "day 14");
    for by in ["noon on day 2", "tomorrow at 12:00", "the second day at 12 pm", "noon tomorrow", "28h"] {
        assert_eq!(due(None, by)?, "12:00 on day 2", "{by}");
    }
    assert_eq!(due(None, "dawn")?, "06:00 on day 2");
    assert_eq!(due(Some("3 Hammer"), "nightfall on 5 Hammer")?, "16:35 on 5 Hammer");
    assert_eq!(due(None, "next week")?, "day 7");
    assert_eq!(due(None, "tomorrow")?, "day 2");
    assert_eq!(due(None, "36 hours")?, "20:00 on day 2");
    assert_eq!(due(Some("25 Nightal 1372"), "3 Hammer")?, "3 Hammer 1373");
    assert_eq!(due(Some("25 Nightal"), "Midwinter")?, "Midwinter");
    assert_eq!(due(Some("2 January 2027"), "Friday")?, "8 January 2027");
    assert_eq!(due(Some("2 January 2027"), "spring")?, "1 March 2027");
    assert_eq!(due(None, "3 Hammer").unwrap_err().problems[0].hint, Some(Hint::Start));
    for (start, by) in [(None, "0"), (None, "-3"), (None, "soon"), (Some("1 Hammer"), "3 Hammer 1372")] {
        assert!(due(start, by).is_err(), "{by}");
    }
    Ok(())
}

#[test]
fn after_a_night_the_party_leaves_next_morning() -> Result<()> {
    let (context, orders) = starting(None)?;
    for (wait, hours) in [
        ("1 night wait", 26.0),
        ("stay overnight", 26.0),
        ("Rest for two nights in town", 50.0),
        ("wait a day and 1 hour", 29.0),
    ] {
        let journey = context.trip(&orders, &["6mi road", wait, "6mi road"])?;
        assert_eq!(journey.elapsed_hours.hours(), hours, "{wait}");
    }
    let route = |from: &str, via: &[&str]| {
        let (via, waits) = via.iter().map(|&it| (it.to_owned(), Wait::Nights(1))).unzip();
        let question =
            RouteQuestion { from: from.into(), to: "Ammermouth".into(), via, waits, ..<_>::default() };
        context.route(&orders, &question).map(|route| route.best.journey.elapsed_hours.hours())
    };
    let on_the_way = route("Thornwick", &["Eel Ferry"])? - route("Eel Ferry", &[])?;
    assert!(
        on_the_way > 0.0 && (on_the_way / 24.0 - (on_the_way / 24.0).round()).abs() < 1e-6,
        "{on_the_way}"
    );
    Ok(())
}

#[test]
fn a_season_stands_for_a_date_and_dawn_follows_the_sun() -> Result<()> {
    let (context, orders) = starting(Some("Winter"))?;
    let expedition = context.setup.expedition(&orders)?;
    assert_eq!((expedition.season(<_>::default()), expedition.dated), ("winter".parse().ok(), None));
    let (context, orders) = starting(Some("15 Hammer"))?;
    let expedition = context.setup.expedition(&Orders { depart: "dawn".parse().ok(), ..orders })?;
    assert_eq!(expedition.clock(<_>::default()).to_string(), "07:25");
    Ok(())
}

#[test]
fn a_place_that_the_demo_lacks_points_to_a_map_of_ones_own() {
    assert_eq!(wayfare_formats::demo().find("Waterdeep").unwrap_err().hint, Some(Hint::OwnMap));
}

#[test]
fn days_have_weekdays_unless_it_takes_the_year_to_tell() -> Result<()> {
    for (start, weekday) in
        [("27 Coldeven", Some("Freeday")), ("2 May 2027", Some("Monday")), ("2 May", None)]
    {
        let (context, orders) = starting(Some(start))?;
        let journey = context.trip(&orders, &["30mi road"])?;
        assert_eq!([&journey.arrival_weekday, &journey.days[1].weekday].map(Option::as_deref), [weekday; 2]);
    }
    Ok(())
}
