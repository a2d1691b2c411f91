//! Play by a list's times, and across borders.

use super::*;

const LIST: &str = "From,To,Time\nAshby,Brill,2.5 days\nBrill,Crewe,3 hours\n\n\
    Place,Region\nAshby,Vale\nBrill,Marches\nCrewe,Deep (secret)";

fn game() -> Game {
    let map = wayfare_formats::open("list.csv", LIST.as_bytes(), &wayfare_formats::alone).unwrap().map;
    Game::new(&map, "5e", "human", json!({ "at": "Ashby", "seed": 1 }))
}

#[test]
fn a_stated_time_is_kept_however_often_play_stops() {
    let mut game = game();
    let halfway = game.go("Crewe", json!({ "days": 1 })).location;
    assert_eq!(halfway.time_to_go.unwrap().to_string(), "1.5 days");
    let status =
        std::iter::repeat_with(|| game.play(json!({ "go": {} }))).find(|it| it.heading.is_none()).unwrap();
    // Brill is reached at 20:00 on day 3, so the last three hours wait for the morning.
    assert_eq!((status.day, status.time.as_str(), status.location.place.as_str()), (4, "11:00", "Crewe"));
}

#[test]
fn each_border_is_told_and_a_secret_one_only_to_the_game_master() {
    let mut game = game();
    assert_eq!(game.status().location.land.as_deref(), Some("Vale"));
    assert_eq!(game.go("Crewe", json!({ "days": 9 })).location.land, None);
    let log = |audience| serde_json::to_string(&game.campaign.journal.log(audience)).unwrap();
    assert!(game.told(Kind::Place).contains(&(2, "The party enters Marches.".into())));
    assert!(log(Audience::GameMaster).contains("Deep") && !log(Audience::Players).contains("Deep"));
}
