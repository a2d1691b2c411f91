//! What the first release stored. Its files, and what it printed of them, are never to be regenerated.

use crate::folder::Folder;

/// Afloat in mid-step, with a step undone. Its house rules have a kind with no role, and their own `veer-hours`.
const AFLOAT: &str = include_str!("afloat.campaign");

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split_whitespace().map(|word| word.trim_matches(['(', ')', '.', ',', '"']))
}

#[test]
fn a_campaign_reads_undoes_and_goes_on_just_as_it_did() {
    let folder = Folder::new().with("c", AFLOAT);
    for run in include_str!("afloat.txt").split("$ ").skip(1) {
        let (command, printed) = run.split_once('\n').unwrap();
        let answer = folder.answer(&format!("play {command}"));
        let mut now = words(&answer);
        // A later release may say more, and say where the party is in other words.
        let lines = printed.lines().map(|line| line.split("; next is").next().unwrap());
        for word in lines.flat_map(words).filter(|word| *word != "at") {
            assert!(now.any(|it| it == word), "{command}: no `{word}` in its turn in {answer}");
        }
    }
    assert!(std::fs::read_to_string(folder.path().join("c")).unwrap().starts_with(AFLOAT));
}
