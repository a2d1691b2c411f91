//! What the columns of a list of distances mean, and mileage charts.

use super::*;

/// Each line as its ends, miles, kind and terrain, and whatever else is set.
pub fn legs(map: &Map) -> Vec<String> {
    let leg = |line: &wayfare::map::Line| {
        let name = |cell| {
            map.places
                .iter()
                .find(|place| place.cell == cell)
                .map(|place| &place.name)
                .expect("each end is a place")
        };
        let ends = line.cells.iter().map(|&cell| name(cell)).join(if line.one_way { ">" } else { "-" });
        let miles = (line.length.unwrap_or_default().miles() * 10.0).round() / 10.0;
        let ground = map.palette[line.terrain.expect("each leg has terrain").index()].words.join(" ");
        let name = if line.name.is_empty() { String::new() } else { format!(" `{}`", line.name) };
        format!("{ends} {miles} {:?} {ground}{name}{}", line.kind, if line.secret { " secret" } else { "" })
    };
    map.lines.iter().map(leg).collect()
}

/// The one leg of a list that has these further columns, without its ends and length.
#[track_caller]
fn way(headings: &str, fields: &str) -> String {
    let map = read(format!("From,To,Miles,{headings}\nA,B,5,{fields}"));
    assert_eq!(map.doubts, [""; 0], "{headings}: {fields}");
    legs(&map).concat().replace("A-B 5 ", "")
}

#[test]
fn a_way_that_is_denied_is_none() {
    for denied in
        ["no road", "off-road", "Off road", "offroad", "No", "none", "-", "no road or trail", "pathless"]
    {
        for heading in ["Way", "Road"] {
            assert_eq!(way(&format!("Terrain,{heading}"), &format!("swamp,{denied}")), "Trackless swamp");
        }
    }
    assert_eq!(way("Terrain", "swamp (no road)"), "Trackless swamp");
}

#[test]
fn ways_and_terrain_are_found_under_any_heading() {
    let readings = [
        ("Type", "sea", "SeaLane sea"),
        ("Mode", "by ship", "SeaLane sea"),
        ("Route type", "Lake", "SeaLane lake"),
        ("Travel by", "barge", "River grassland"),
        ("Kind", "forest", "Trackless forest"),
        ("Type", "mountain trail", "Trail low-mountains"),
        ("Biome,Surface", "hills,paved", "Road hills"),
        ("Sea?", "yes", "SeaLane sea"),
        ("Road type", "Dirt track", "Trail grassland `Dirt track`"),
        ("Route", "The Kingsway", "Road grassland `The Kingsway`"),
        ("Road?", "yes", "Road grassland"),
        ("Road,Trail", ",x", "Trail grassland"),
        ("Terrain,Way", "coast,road", "Road grassland"),
        ("Terrain,Way", "coast,ship", "SeaLane sea"),
    ];
    for (headings, fields, leg) in readings {
        assert_eq!(way(headings, fields), leg, "{headings}");
    }
}

#[test]
fn a_way_keeps_its_own_name() {
    assert_eq!(way("Road", "Trade Way"), "Road grassland `Trade Way`");
    assert_eq!(way("Road", "Via Aurelia"), "Road grassland `Via Aurelia`");
    assert_eq!(way("Way", "Ferry Road"), "Road grassland `Ferry Road`");
    assert_eq!(way("Route", "Forest Road"), "Road grassland `Forest Road`");
    assert_eq!(way("Name,Type", "Long Road,trail"), "Trail grassland `Long Road`");
}

#[test]
fn what_is_not_understood_is_a_doubt() {
    let doubts = [
        ("From,To,Miles,Risk\nA,B,5,2", "`Risk` is not understood"),
        (
            "From,To,Days on foot,Days by horse\nA,B,5,2",
            "`Days by horse` is left out, as a way has only one time",
        ),
        ("Miles,A,B,Remarks\nA,,5,checked\nB,5,,checked", "having no figures: `Remarks`"),
        ("From,To,Miles\nA,B,5,by moonlight", "`column D`"),
        ("From,To,Miles,Way\nA,B,5,zeppelin", "`zeppelin`"),
        ("From,To,Miles,Notes\nA,B,5,ferry only", "`Notes` say of its ways is not used"),
        ("From,To,Distance\nA,B,5", "taken to be miles"),
        ("From,To,Miles\nA,B,5 (7 in winter)", "in brackets"),
        ("A,B,5\nFrom,To,Miles\nB,C,5", "above the headings: line 1."),
        ("Von,Nach,Entfernung\nA,B,5\nB,C,5", "`Entfernung` is taken to hold the distances"),
    ];
    for (list, doubt) in doubts {
        assert_says(&read(list).doubts.join(" "), doubt);
    }
    let map = read("From,To,Miles,Km,Notes,Spare\nA,B,5,8,pretty,\n\nNorth\nTotal,,5");
    assert!(map.doubts.is_empty());
    assert_eq!(
        map.notes,
        [
            "Left out of the map, as titles, totals or remarks: lines 4 and 5.",
            "The map's columns `Km` and `Notes` are not needed, and so left out."
        ]
        .into_iter()
        .chain(["No terrain or kind of way is given, so every way counts as trackless grassland."])
        .collect_vec()
    );
}

#[test]
fn the_distance_is_the_column_with_a_unit_of_length() {
    let lists = [
        "City A,City B,Distance (pixels),Distance (miles)\nA,B,100,15",
        "Town 1,Town 2,Days,Length,Total miles\nA,B,1,100,15",
        "From,To,Miles per day,Leagues\nA,B,24,5",
        "All distances in leagues\nFrom,To,Distance\nA,B,5",
        "Roads (leagues),,\nFrom,To,Distance\nA,B,5",
        "From,To,Distance\nA,B,5\nDistances are in leagues.",
        "The League of Towns: 24 km a day\nFrom,To,Distance\nA,B,about 15",
        "Distances in km\nFrom,To,Miles\nA,B,~15",
        "From,To,Miles per leg\nA,B,15",
        "From,To,Miles,Leagues\nA,B,,5",
        "From,To,DistanceLeagues\nA,B,5",
        "Points of interest\nTimes in days; distances in leagues\nFrom,To,Mileage\nA,B,5",
        "Travel times\nFrom,To,Distance\nA,B,15 mi",
        "1 hex = 5 miles\nFrom,To,Hexes\nA,B,3",
        "From,To,Distance (nautical miles)\nA,B,13.03",
    ];
    for list in lists {
        assert_eq!(legs(&read(list)), ["A-B 15 Trackless grassland"], "{list}");
    }
}

#[test]
fn each_kind_of_way_may_have_its_own_column_of_distances() {
    let map = read("From,To,Miles by road,Leagues by sea\nA,B,20,10\nB,C,-,1");
    assert_eq!(legs(&map), ["A-B 20 Road grassland", "A-B 30 SeaLane sea", "B-C 3 SeaLane sea"]);
}

const NOT_DISTANCES: [(&str, &str); 3] = [
    ("From,To,Distance (versts)\nA,B,3", "in versts"),
    ("From,To,Distance (px)\nA,B,3", "in px"),
    ("From,To,Distance (hexes)\nA,B,3", "in hexes"),
];

#[test]
fn pixels_and_prices_never_count_as_miles() {
    let more = [
        ("From,To,Travel time\nA,B,3", "could be days or hours"),
        ("From,To,Cost\nA,B,3", "no column headed `distance`"),
    ];
    for (list, cause) in NOT_DISTANCES.into_iter().chain(more) {
        assert_says(&refusal(list), cause);
    }
}

#[test]
fn a_list_that_was_once_taken_in_still_opens_and_says_what_is_wrong() {
    for (list, cause) in NOT_DISTANCES {
        let map = stored(list);
        assert_eq!(legs(&map), ["A-B 3 Trackless grassland"], "{list}");
        assert_says(&map.doubts[0], cause);
    }
}

#[test]
fn each_direction_keeps_its_own_row() {
    let map =
        read("From,To,Miles,Way\nA,B,2,road\nB,A,3,road\nB,C,4,road\nC,B,4,road\nC,D,5,road\nD,C,6,trail");
    let legs = legs(&map).join("; ").replace(" grassland", "");
    assert_eq!(legs, "A>B 2 Road; B>A 3 Road; B-C 4 Road; C-D 5 Road; D-C 6 Trail");
    assert_eq!(way("One way?", "yes"), "A>B 5 Trackless grassland");
    assert_eq!(way("Direction", "both"), "Trackless grassland");
}

#[test]
fn a_river_may_say_how_it_flows_and_a_way_when_it_is_closed() {
    let map = read("From,To,Miles,Way,Closed\nA,B,5,river upstream,\nB,C,5,road,in winter\nC,D,5,road,yes");
    assert_eq!((lines(&map, LineKind::River), map.lines[0].directed), (vec!["B A".to_owned()], true));
    let closed = map.lines.iter().map(|line| line.closed.as_ref().map(|seasons| seasons.0.len()));
    assert_eq!(closed.collect_vec(), [None, Some(1), Some(0)]);
}

#[test]
fn a_secret_row_hides_its_way_and_any_place_that_only_such_ways_reach() {
    let marks = [
        ("Secret", "", "yes"),
        ("DM only", "no", "x"),
        ("Is secret?", "FALSE", "TRUE"),
        ("isHidden", "0", "1"),
        ("Known to players", "yes", ""),
        ("Visibility", "public", "GM"),
        ("Status", "open", "secret"),
        ("Secret", "", "until they find the map"),
        ("Way", "trail", "secret trail"),
    ];
    let lists = marks
        .map(|(heading, open, secret)| format!("From,To,Miles,{heading}\nA,B,9,{open}\nA,Cove,2,{secret}"));
    let others = ["From,To,Miles\nA,B,9\nSecret ways\nA,Cove,2", "From,To,Miles\nA,B,9\nA,Cove (secret),2"];
    for list in lists.iter().map(String::as_str).chain(others) {
        let map = read(list);
        assert_eq!(map.lines.iter().map(|line| line.secret).collect_vec(), [false, true], "{list}");
        assert_eq!(places(&map), "A A Town; B B Town; Cove 2 Town secret", "{list}");
    }
}

#[test]
fn a_chart_is_the_same_in_every_layout() {
    let charts = [
        ",A,B,C\nA,,20,41\nB,20,,24\nC,41,24,",
        "Mileage\n\nFrom \\ To;A;B;C\nA;0;20;41\nB;-;0;24\nC;-;-;0",
        ",A,B\nB,20\nC,41,24",
        "A,B,C\nA,x,20,41\nB,20,x,24\nC,41,24,x",
        "A,,\n20,B,\n41,24,C",
        "| | A | B | C |\n|-|-|-|-|\n| **A** | — | 20 mi | 41 mi |\n| **B** | | — | 24 mi |",
    ];
    for chart in charts {
        let map = read(chart);
        let ends =
            |line: &wayfare::map::Line| line.cells.iter().map(|&cell| map.label(cell)).sorted().join("");
        let legs = map.lines.iter().map(|line| (ends(line), line.length.unwrap().miles(), line.one_way));
        let expected =
            [("AB", 20.0), ("AC", 41.0), ("BC", 24.0)].map(|(ends, miles)| (ends.to_owned(), miles, false));
        assert_eq!(legs.collect_vec(), expected, "{chart}");
    }
}

#[test]
fn a_chart_may_differ_by_direction_and_give_its_unit_in_the_corner() {
    assert_eq!(
        legs(&read("leagues,A,B\nA,,2\nB,3,")),
        ["A>B 6 Trackless grassland", "B>A 9 Trackless grassland"]
    );
    assert_says(&refusal(",A,B,C\nA,20,41\nB,20,,24"), "map:2:3: this figure leads from a place to itself");
}

#[test]
fn an_overlay_corrects_a_column() {
    let list = b"From,To,Distance (days),Going\nA,B,3,bad\nB,C,4,bad";
    let overlay = |columns: &str| {
        let text = format!("base = 'list.csv'\n[columns]\n{columns}");
        open_among(&[("overlay.toml", text.as_bytes()), ("list.csv", list)])
            .map_err(|error| error.to_string())
    };
    let map = overlay("'distance (days)' = 'Leagues'\nGoing = 'notes'").unwrap().map;
    assert_eq!((legs(&map)[0].as_str(), map.doubts.len()), ("A-B 9 Trackless grassland", 0));
    assert_says(&overlay("'Distance (days)' = 'km'\nGong = 'notes'").unwrap_err(), "did you mean `Going`?");
    assert_says(&overlay("'Distance (days)' = 'km'\nGoing = 'port'").unwrap_err(), "has no use for `port`");
}

#[test]
fn doubts_that_are_checked_become_notes() {
    let files: [(&str, &[u8]); 2] =
        [("a.toml", b"base = 'b'\nchecked = true"), ("b", b"From,To,Distance,Way\nA,B,3,road")];
    let map = open_among(&files).unwrap().map;
    assert_eq!((map.doubts.len(), map.notes.len()), (0, 1));
}

#[test]
fn a_closure_may_give_a_range_of_seasons_or_the_open_ones() {
    let closed = |field: &str| {
        let map = read(format!("From,To,Miles,Closed\nA,B,5,{field}"));
        let seasons = map.lines[0].closed.iter().flat_map(|seasons| &seasons.0).join(" ");
        (seasons, map.doubts.len())
    };
    for field in ["except summer", "open in summer", "not in summer", "autumn to spring", "Fall-Spring"] {
        assert_eq!(closed(field), ("spring autumn winter".into(), 0), "{field}");
    }
    assert_eq!(closed("not open in winter"), ("winter".into(), 0));
    for field in ["until spring", "open in summer; closed in winter"] {
        assert_eq!(closed(field), (String::new(), 1), "{field}");
    }
}

#[test]
fn a_road_that_is_gone_is_none() {
    for field in ["never built", "Destroyed", "washed out", "planned", "not yet"] {
        assert_eq!(way("Road", field), "Trackless grassland", "{field}");
    }
}

#[test]
fn only_a_plain_yes_makes_a_row_known() {
    for field in ["not yet", "rumour", "not known", "unknown", "later"] {
        let map = read(format!("From,To,Miles,Known\nA,B,5,Y\nB,C,5,{field}"));
        assert_eq!(map.lines.iter().map(|line| line.secret).collect_vec(), [false, true], "{field}");
    }
}

#[test]
fn secrets_are_marked_in_many_words() {
    for heading in ["For the DM only", "Not for players"] {
        let table = |to: &str| format!("|From|To|Miles|\n|-|-|-|\n|A|{to}|5|\n");
        let map = read(format!("# Roads\n\n{}\n## {heading}\n\n{}", table("B"), table("C")));
        assert_eq!(map.lines.iter().map(|line| line.secret).collect_vec(), [false, true], "{heading}");
    }
    let map = read("From,To,Miles\nA,Tomb - secret,5\nA,Brill [DM: the mayor is a vampire],5");
    assert_eq!(legs(&map), ["A-Tomb 5 Trackless grassland secret", "A-Brill 5 Trackless grassland"]);
}
