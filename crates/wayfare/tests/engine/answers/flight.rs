//! Fliers and open water.

use wayfare::Source;
use wayfare::ask::{Context, ReachQuestion, Ways};
use wayfare::journey::Orders;
use wayfare_formats::MapFile;

use super::{route, told, told_trip};
use crate::table::{context, setup};

/// Twenty-mile squares, of which a griffon flies a little over three a day. `A` is the first, and `Z` the last of its row.
fn flying_over(rows: &str) -> Context {
    let last = rows.lines().next().unwrap().len();
    let text = format!(
        "wayfare-map = 1\nscale = '20 mi'\nkey = {{ g = 'grassland', s = 'sea' }}\ngrid = {{ tiling = 'squares', rows = '''{rows}''' }}\n\
         place = [{{ name = 'A', at = '0101', port = true }}, {{ name = 'Z', at = '{last:02}01', port = true }}]"
    );
    let map = MapFile::parse(&Source::new("isles.toml", text)).unwrap().build().unwrap();
    context(&setup("realms", "human on griffon")).with_map(map)
}

#[test]
fn fliers_rest_on_the_shore_before_a_crossing_that_takes_the_day() {
    assert!(
        told_trip("realms", "human on griffon", &Orders::default(), &["20mi", "50mi sea"])
            .contains("rest on the shore")
    );
    let context = flying_over("ggsssg");
    let found = route(&context, &Orders::default(), ["A", "Z"], Ways::default()).unwrap();
    let days: Vec<_> = found.best.journey.days.iter().map(|day| day.miles.miles()).collect();
    assert_eq!(days, [30.0, 64.0, 6.0]);
    let reach = context
        .reach(&Orders::default(), &ReachQuestion { from: "A".into(), days: 5, ..<_>::default() })
        .unwrap();
    assert_eq!(reach.places[1].day, 3);
}

#[test]
fn water_that_is_too_wide_is_flown_round_sailed_or_refused() {
    let plain = Orders::default();
    let by_an_isle = flying_over("gsssssg\nsssgsss");
    assert!(
        route(&by_an_isle, &plain, ["A", "Z"], Ways::default())
            .unwrap()
            .best
            .path
            .contains(&"0402".to_owned())
    );
    let open_sea = flying_over("gsssssg");
    assert!(
        route(&open_sea, &plain, ["A", "Z"], Ways::default())
            .unwrap_err()
            .to_string()
            .contains("too wide to fly")
    );
    let sailed = route(&open_sea, &plain, ["A", "Z"], Ways { hire: true, ..Ways::default() }).unwrap();
    assert!(told(&open_sea, &sailed).contains("by sailing ship"));
    assert!(open_sea.trip(&plain, &["100mi sea"]).unwrap_err().to_string().contains("rest over open water"));
}
