//! Tables in Excel and OpenDocument workbooks, and in Markdown.

use std::io::Cursor;

use zip::write::SimpleFileOptions;

use super::lists::legs;
use super::*;

const ROADS: &str = "The North\n\nFrom,To,Km,Way\nÅby,Brill,12.5,road\nBrill,Crewe,24,trail";

fn zipped(files: Vec<(String, String)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::default()).expect("memory can be written to");
        zip.write_all(text.as_bytes()).expect("memory can be written to");
    }
    zip.finish().expect("memory can be written to").into_inner()
}

/// Each sheet is its name, the rest of its tag, its rows as plain CSV, and any XML to follow them.
fn xlsx(sheets: &[(&str, &str, &str, &str)]) -> Vec<u8> {
    let cell = |(column, text): (char, &str), row: usize| match text.parse::<f64>() {
        _ if text.is_empty() => String::new(),
        Ok(number) => format!("<c r='{column}{row}'><v>{number}</v></c>"),
        Err(_) => format!("<c r='{column}{row}' t='inlineStr'><is><t>{text}</t></is></c>"),
    };
    let (mut files, mut listed, mut links) = (Vec::new(), String::new(), String::new());
    for (id, (name, state, rows, more)) in sheets.iter().enumerate() {
        let row = |(line, row): (&str, usize)| {
            format!("<row r='{row}'>{}</row>", ('A'..).zip(line.split(',')).map(|it| cell(it, row)).join(""))
        };
        let rows = rows.lines().zip(1..).map(row).join("");
        files.push((
            format!("xl/worksheets/{id}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData>{more}</worksheet>"),
        ));
        listed += &format!("<sheet name='{name}' {state} r:id='r{id}'/>");
        links += &format!("<Relationship Id='r{id}' Type='{TYPES}/worksheet' Target='worksheets/{id}.xml'/>");
    }
    const TYPES: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let root = format!("<Relationship Id='r' Type='{TYPES}/officeDocument' Target='xl/workbook.xml'/>");
    files.push(("_rels/.rels".into(), format!("<Relationships>{root}</Relationships>")));
    files.push((
        "xl/workbook.xml".into(),
        format!("<workbook xmlns:r='{TYPES}'><sheets>{listed}</sheets></workbook>"),
    ));
    files.push(("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")));
    zipped(files)
}

fn ods(rows: &str) -> Vec<u8> {
    let cell = |text: &str| match text.parse::<f64>() {
        _ if text.is_empty() => "<table:table-cell/>".to_owned(),
        Ok(number) => format!("<table:table-cell office:value-type='float' office:value='{number}'/>"),
        Err(_) => {
            format!("<table:table-cell office:value-type='string'><text:p>{text}</text:p></table:table-cell>")
        }
    };
    let rows = rows
        .lines()
        .map(|line| format!("<table:table-row>{}</table:table-row>", line.split(',').map(cell).join("")));
    ods_of(&rows.format("").to_string())
}

fn ods_of(rows: &str) -> Vec<u8> {
    zipped(vec![
        ("mimetype".into(), "application/vnd.oasis.opendocument.spreadsheet".into()),
        ("META-INF/manifest.xml".into(), "<manifest:manifest/>".into()),
        (
            "content.xml".into(),
            format!("<office:body><table:table table:name='Map'>{rows}</table:table></office:body>"),
        ),
    ])
}

#[test]
fn a_workbook_reads_as_its_csv_does() {
    for sheet in
        [ROADS, "Hex,Terrain,Settlement\n0101,moor,Åby\n0110,forest,\n1010,hills,", ",A,B\nA,,3\nB,3,"]
    {
        for book in [xlsx(&[("Map", "", sheet, "")]), ods(sheet)] {
            assert_eq!(read(book).parts(), read(sheet).parts(), "{sheet}");
        }
    }
}

#[test]
fn a_mistake_in_a_workbook_is_told_by_its_cell() {
    let roads = ROADS.replace("24", "far");
    for book in [xlsx(&[("Map", "", &roads, "")]), ods(&roads)] {
        assert_says(&refusal(book), "sheet `Map`, cell C5: `far` is not a distance");
    }
}

#[test]
fn sheets_of_one_kind_make_one_map_and_the_rest_are_named() {
    let book = xlsx(&[
        ("Read me", "", "Welcome", ""),
        ("North", "", "From,To,Miles\nA,B,3", ""),
        ("South", "state='hidden'", "From,To,Leagues\nB,C,1", ""),
        ("DM only", "", "From,To,Miles\nA,C,1", ""),
        ("Empty", "", "", ""),
    ]);
    let map = read(&book);
    assert_eq!(
        legs(&map).join("; ").replace(" Trackless grassland", ""),
        "A-B 3; B-C 3 secret; A-C 1 secret"
    );
    assert_eq!(map.doubts, ["Left out, as no part of this map, the sheet: `Read me`."]);
    let map = open_among(&[("a.toml", b"base = 'b'\nsheet = 'south'"), ("b", &book)]).unwrap().map;
    assert_eq!((legs(&map).concat().as_str(), map.doubts.len()), ("B-C 3 Trackless grassland", 0));
}

#[test]
fn a_second_key_adds_places_unless_it_is_another_map() {
    let map = read(xlsx(&[
        ("Vale", "", "Hex,Terrain,Name\n0101,moor,Ashby\n0102,moor,", ""),
        ("Secrets", "", "Hex,Name\n0101,Ashby\n0102,Den", ""),
        ("Isles", "", "Hex,Terrain,Name\n0101,sea,\n0102,sea,Wreck", ""),
    ]));
    assert_eq!(places(&map), "Ashby 0101 Landmark; Den 0102 Landmark secret");
    assert_says(&map.doubts[0], "another map with the same hexes: `Isles`");
}

#[test]
fn a_merged_cell_speaks_for_each_of_its_rows() {
    let merged = "<mergeCells><mergeCell ref='A2:A3'/><mergeCell ref='D2:D3'/></mergeCells>";
    let map = read(xlsx(&[("Map", "", "From,To,Miles,Secret\nA,B,3,yes\n,C,4,", merged)]));
    assert_eq!(legs(&map)[1], "A-C 4 Trackless grassland secret");
}

#[test]
fn an_archive_that_is_no_sound_workbook_is_refused() {
    assert_says(
        &refusal(zipped(vec![("a.txt".into(), "0101 moor".into())])),
        "a zip archive, and no workbook",
    );
    assert_says(&refusal(xlsx(&[("Map", "", "Dear diary", "")])), "no sheet here is a map");
    let book = ods(ROADS);
    for length in (4..book.len()).step_by(7) {
        assert_says(&refusal(&book[..length]), "cut short");
    }
}

#[test]
fn empty_cells_may_be_repeated_without_end_but_filled_ones_may_not() {
    let block = |cell: &str| {
        format!(
            "<table:table-row table:number-rows-repeated='1000000'><table:table-cell table:number-columns-repeated='90' {cell}/></table:table-row>"
        )
    };
    assert_says(&refusal(ods_of(&block(""))), "no sheet here is a map");
    assert_says(&refusal(ods_of(&block("office:value='1'"))), "too many fields");
}

#[test]
fn markdown_loses_its_links_and_emphasis() {
    let page = "---\ntags: map\n---\n# Roads\n\nAll distances are in leagues.\n\n\
        | From | To | Distance |\n|:--|---|--:|\n| [[Ashby]] | **Brill** | ~1 |\n| [Brill](brill.md) | [[towns/crewe\\|Crewe]] | 2 |\n\
        | ~~Ashby~~ | ~~Crewe~~ | ~~9~~ |\n\n## Secret ways\n\nFrom | To | Miles\n--- | --- | ---\n`Ashby` | Cove %%smugglers%% | 4\n";
    let legs = legs(&read(page)).join("; ").replace(" Trackless grassland", "");
    assert_eq!(legs, "Ashby-Brill 3; Brill-Crewe 6; Ashby-Cove 4 secret");
    for end in ["\r", "\r\n"] {
        assert_eq!(bare(&read(page.replace('\n', end))), bare(&read(page)));
    }
    assert_says(&refusal(page.replace("| 2 |", "| far |")), "map:11:");
}

#[test]
fn a_key_may_be_a_markdown_table_in_or_out_of_a_fence() {
    let key = "| Hex | Terrain | Settlement |\n|---|---|---|\n| 0101 | moor | Åby |\n| 0102 | forest | |\n";
    for page in [key.to_owned(), format!("```\n{key}```")] {
        assert_eq!(read(page).parts(), read("Hex,Terrain,Settlement\n0101,moor,Åby\n0102,forest,").parts());
    }
}
