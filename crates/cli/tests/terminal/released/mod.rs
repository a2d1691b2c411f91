//! What the first release stored. Its files, and what it printed of them, are never to be regenerated.

use crate::folder::Folder;

/// Afloat in mid-step, with a step undone. Its house rules have a kind with no role, and their own `veer-hours`.
const AFLOAT: &str = include_str!("afloat.campaign");

#[test]
fn a_campaign_reads_undoes_and_goes_on_just_as_it_did() {
    let folder = Folder::new().with("c", AFLOAT);
    for run in include_str!("afloat.txt").split("$ ").skip(1) {
        let (command, printed) = run.split_once('\n').unwrap();
        assert_eq!(folder.answer(&format!("play {command}")), printed, "{command}");
    }
    assert!(std::fs::read_to_string(folder.path().join("c")).unwrap().starts_with(AFLOAT));
}
