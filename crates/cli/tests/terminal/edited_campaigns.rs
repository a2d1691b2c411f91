//! A campaign file that has been changed by hand.

use crate::folder::Folder;

#[test]
fn a_step_under_way_that_was_tampered_with_never_hangs() {
    let folder = Folder::new();
    folder.answer("play new c --at Thornwick --seed 1");
    folder.answer("play go c --to Tollbridge --for 1h");
    let text = std::fs::read_to_string(folder.path().join("c")).unwrap();
    let (before, step) = text.rsplit_once("\"underway\":{").unwrap();
    let after = step.split_once('}').unwrap().1;
    let folder = folder
        .with("misspelt", format!("{before}\"underwy\":{{{step}"))
        .with("emptied", format!("{before}\"underway\":null{after}"));
    assert!(folder.complaint(2, "play go misspelt --days 1").contains("line 3"));
    assert!(folder.answer("play go emptied --days 1").contains("Day 2"));
}
