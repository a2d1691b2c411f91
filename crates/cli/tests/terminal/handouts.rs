//! The players' handout, as a picture and as a page to print.

use crate::folder::Folder;

const VALE: &str = r#"wayfare-map = 1
scale = "6 mi"
key = { g = "grassland" }
grid = { rows = "gggggg" }
place = [{ name = "<b>Ash & Oak</b>", at = "0101" }]"#;

#[test]
fn its_map_shows_the_cells_that_it_cites_and_no_others() -> std::io::Result<()> {
    let folder = Folder::new().with("vale.toml", VALE);
    let words = folder.answer("route 0101 0601 --via 0301 --map vale.toml --players --draw way.svg");
    let svg = std::fs::read_to_string(folder.path().join("way.svg"))?;
    assert!(words.contains("0301") && words.contains("0601"), "{words}");
    for label in ["0201", "0301", "0401", "0501", "0601"] {
        assert_eq!(svg.contains(&format!(">{label}</text>")), words.contains(label), "{label}");
    }
    Ok(())
}

#[test]
fn its_page_keeps_names_as_text_and_replaces_only_its_own() -> std::io::Result<()> {
    let folder = Folder::new().with("vale.toml", VALE).with("mine.html", "<p>My notes");
    let command = "route 0601 0101 --map vale.toml --players --draw";
    for _ in 0..2 {
        folder.answer(&format!("{command} way.html"));
    }
    let page = std::fs::read_to_string(folder.path().join("way.html"))?;
    assert!(page.contains("&#60;b&#62;Ash &#38; Oak") && !page.contains("<b>Ash"));
    assert!(folder.complaint(2, &format!("{command} mine.html")).contains("did not draw it"));
    Ok(())
}
