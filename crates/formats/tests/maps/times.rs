//! Lists of times, their prices, and the positions and lands of their places.

use wayfare::map::{Line, Point};

use super::*;

/// Each line as its ends and whatever figures it has.
fn rows(list: impl AsRef<[u8]>) -> String {
    let map = read(list);
    assert_eq!(map.doubts, [""; 0]);
    let row = |line: &Line| {
        let ends = line.cells.iter().map(|&cell| map.label(cell)).join(if line.one_way { ">" } else { "-" });
        let figures = [
            line.length.map(|length| format!("{} mi", length.miles())),
            line.time.map(|time| time.to_string()),
            line.fare.map(|fare| format!("fare {fare}")),
            line.toll.map(|toll| format!("toll {toll}")),
        ];
        [ends].into_iter().chain(figures.into_iter().flatten()).join(" ")
    };
    map.lines.iter().map(row).join("; ")
}

#[test]
fn a_time_is_read_however_the_sheet_gives_it() {
    let lists = [
        "From,To,Days\nA,B,3",
        "From,To,Duration\nA,B,3 days",
        "From,To,Travel time (days)\nA,B,~3",
        "From,To,Distance (days)\nA,B,3",
        "From,To,Distance\nA,B,3 days",
        "From,To,Distance,Unit\nA,B,3,days",
        "From,To,Time,Unit\nA,B,3,days",
        "From,To,Days on foot\nA,B,3",
        "From,To,Hours,Days\nA,B,,3",
        "From,To,Hours\nA,B,3 d",
        "City A,City B,Travel days\nA,B,3",
        "Travel times in days\nFrom,To,Time\nA,B,3",
        "Days between towns\n,A,B\nA,,3\nB,3,",
        "From;To;Days\nA;B;3,0",
        "A,B,3 days",
    ];
    for list in lists {
        assert_eq!(rows(list), "A-B 3 days", "{list}");
    }
    assert_eq!(rows("From,To,Time\nA,B,2:30\nB,C,1 day 4 hours"), "A-B 2 h 30 min; B-C 1 d 4 h");
}

#[test]
fn a_row_may_have_a_distance_a_time_or_both() {
    assert_eq!(rows("From,To,Miles,Hours\nA,B,9,5\nB,C,9,\nC,D,,2"), "A-B 9 mi 5 h; B-C 9 mi; C-D 2 h");
    let map = read("From,To,Days by road,Days by sea\nA,B,9,4");
    assert_eq!([lines(&map, LineKind::Road), lines(&map, LineKind::SeaLane)], [["A B"], ["A B"]]);
    assert_eq!(map.lines.iter().filter_map(|line| line.time).join(", "), "9 days, 4 days");
}

#[test]
fn each_direction_keeps_its_own_time_and_fare() {
    assert_eq!(
        rows("From,To,Days,Cost\nA,B,2,5\nB,A,3,5\nB,C,1,2\nC,B,1,free\nC,D,1,\nD,C,1,"),
        "A>B 2 days fare 5 gp; B>A 3 days fare 5 gp; B>C 1 day fare 2 gp; C>B 1 day fare free; C-D 1 day"
    );
}

#[test]
fn a_bare_price_is_in_the_coin_of_its_heading() {
    assert_eq!(
        rows("From,To,Miles,Fare (sp),Toll\nA,B,5,3,2\nB,C,5,1 gp,no\nC,D,5,-,0"),
        "A-B 5 mi fare 3 sp toll 2 gp; B-C 5 mi fare 1 gp; C-D 5 mi toll free"
    );
}

#[test]
fn what_cannot_be_read_is_pointed_at_unless_the_map_was_stored() {
    let mistakes = [
        ("From,To,Miles,Toll\nA,B,5,lots", "map:2:7: `lots` is not a price"),
        ("From,To,Miles,Fare\nA,B,5,3 crowns", "map:2:7: unknown coin `crowns`"),
        ("From,To,Miles,Days\nA,B,5,soon", "map:2:7: `soon` is not a length of time"),
        (
            "From,To,Miles,Time\nA,B,5,3",
            "map:2:7: `3` could be days or hours; head the column `Days` or `Hours`",
        ),
        ("From,To,Miles,From X,From Y\nA,B,5,1,north", "map:2:9: `north` is not a number"),
    ];
    for (list, message) in mistakes {
        assert_says(&refusal(list), message);
        let map = stored(list);
        assert_eq!(lists::legs(&map), ["A-B 5 Trackless grassland"]);
        assert_says(&map.doubts[0], "line 2");
    }
    assert_says(&refusal("From,To,Days\nA,B,0"), "map:2:5: a time must be more than zero");
    assert_says(&refusal("From,To,Days,Fare\nA,B,,3"), "this row has no time");
}

#[test]
fn columns_that_only_sound_like_times_are_not_taken_for_them() {
    for heading in ["Day", "Departure time", "Miles a day", "Rest days", "Movement cost"] {
        let map = read(format!("From,To,Miles,{heading}\nA,B,5,2"));
        assert_eq!((map.lines[0].time, map.lines[0].fare), (None, None), "{heading}");
        assert_says(&map.doubts[0], heading);
    }
}

const WAYS: &str = "From,To,Days\nAshby,Brill,2\nBrill,Crewe,1\n";
const PLACES: &str = "Place,X,Y\nAshby,0,0\nBrill,30,10\nCrewe,30,40\n";

fn points(map: &Map) -> Vec<[f64; 2]> {
    map.places.iter().map(|place| map.point_of(place)).map(|Point { x, y }| [x, y]).collect()
}

#[test]
fn places_are_drawn_where_the_list_puts_them() {
    let markdown = |table: &str| {
        let lines = table.lines().map(|line| format!("| {} |\n", line.replace(',', " | "))).collect_vec();
        format!("{}|---|---|---|\n{}\n", lines[0], lines[1..].concat())
    };
    let lists = [
        format!("{WAYS}\n{PLACES}"),
        format!("{PLACES}\n{WAYS}"),
        format!("# Towns\n{}# Ways\n{}", markdown(PLACES), markdown(WAYS)),
        "From,To,Days,X1,Y1,X2,Y2\nAshby,Brill,2,0,0,30,10\nBrill,Crewe,1,,,30,40".into(),
        "From,From X,From Y,To,To X,To Y,Days\nAshby,0,0,Brill,30,10,2\nBrill,30,10,Crewe,30,40,1".into(),
    ];
    for list in lists {
        let map = read(&list);
        assert_eq!(
            (points(&map), &map.doubts[..]),
            (vec![[0.0, 0.0], [30.0, 10.0], [30.0, 40.0]], &[][..]),
            "{list}"
        );
    }
}

#[test]
fn north_is_up_and_a_place_with_no_position_goes_beside_its_neighbours() {
    let map = read(format!("{WAYS}\nTown,Lat,Lon\nAshby,10 S,0\nCrewe,10,0\nDale,5,5"));
    let [ashby, brill, crewe] = points(&map)[..] else { panic!("three places") };
    assert!(crewe[1] < brill[1] && brill[1] < ashby[1]);
    assert_eq!(map.latitude(cell(&map, "Ashby")).map(f64::round), Some(-10.0));
    assert_eq!(map.doubts, ["Left out, as no way leads there: Dale."]);
    assert_says(&map.notes[0], "having no position: Brill.");
}

#[test]
fn a_table_of_places_gives_their_kinds_lands_prices_and_secrets() {
    let map = read(format!(
        "{WAYS}\nName,Type,Kingdom,Toll,Inn price,Secret\nAshby,capital,Vale,1 cp,5 sp,\nBrill,,Vale,,,\nCrewe,ruin,Underdeep,,,yes"
    ));
    assert_eq!(places(&map), "Ashby Ashby Capital; Brill Brill Town; Crewe 2 Ruin secret");
    assert_eq!([map.places[0].toll, map.places[0].inn].iter().flatten().join(", "), "1 cp, 5 sp");
    assert_eq!(regions(&map), "Vale: Ashby Brill; Underdeep: 2");
    assert_eq!([map.lines[0].secret, map.lines[1].secret, map.regions[1].secret], [false, true, true]);
}

#[test]
fn a_way_between_places_that_sound_like_headings_is_still_a_way() {
    assert_eq!(
        rows("From,To,Time\nCastle,Port,two days\nPort,Town,3 hours"),
        "Castle-Port 2 days; Port-Town 3 h"
    );
}
