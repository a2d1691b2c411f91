use wayfare_formats::FileKind::{self, *};

use super::{assert_says, refusal, utf16};

const FILES: [(FileKind, &str); 18] = [
    (Map, wayfare_formats::DEMO),
    (Map, "base = \"vale.txt\"\nscale = \"10 km\"\n\n[terrain]\nquagmire = \"swamp\""),
    (Map, "name = 'Vale'\n[grid]\nrows = '''\nmonths\nextends=\n'''"),
    (Party, "[[ Member ]]\nkind = 'elf'"),
    (Party, "name = “The Band”\nrules = 'ose'"),
    (Party, "# extends = 'ose'\n[[member]]\nkind = elf\nname = 'Odo'"),
    (Rules, "extends = 'ose'\nnotice = '''\nwayfare-map = 1\n'''"),
    (Rules, "[kinds.yak]\nlike = 'mule'"),
    (Rules, include_str!("../../../wayfare/games/ose.toml")),
    (Calendar, include_str!("../../../wayfare/calendars/harptos.toml")),
    (Calendar, include_str!("../../../wayfare/src/calendar/export/simple.json")),
    (Calendar, "{ \"name\": \"Cut short\", \"static_data\" : {"),
    (Climate, include_str!("../../../wayfare/climates/cold.toml")),
    (Encounters, include_str!("../../../wayfare/encounters/wilderness.toml")),
    (Campaign, "{\"wayfare-campaign\":1,\"name\":\"Åby\"}\n{\"day\""),
    (Map, "0101 forest\ntable attributes fill=\"red\""),
    (Map, "{\"layers\": [], \"tilewidth\": 8}"),
    (Map, "Dear diary"),
];

#[test]
fn each_kind_is_known_however_it_was_saved_or_named() {
    for (kind, text) in FILES {
        for name in ["a.TOML", "a.txt", "a"] {
            assert_eq!(
                [text.as_bytes(), &utf16(text)].map(|bytes| FileKind::of(name, bytes)),
                [kind; 2],
                "{text}"
            );
        }
    }
}

#[test]
fn a_title_that_looks_like_a_key_leaves_a_sheet_a_map() {
    assert_eq!(FileKind::of("a.csv", b"Title = \"Roads\"\nFrom,To,Miles\nAshby,Brill,3"), Map);
}

#[test]
fn a_campaign_cut_short_within_a_letter_is_still_one() {
    assert_eq!(FileKind::of("a", b"{\"wayfare-campaign\":1}\n{\"note\":\"\xC3"), Campaign);
}

#[test]
fn another_kind_of_file_is_not_opened_as_a_map() {
    for (kind, text) in FILES.into_iter().filter(|(kind, _)| *kind != Map) {
        assert_says(&refusal(text), &format!("this is {kind}, not a map"));
    }
}
