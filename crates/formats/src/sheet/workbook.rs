//! The sheets of an Excel or OpenDocument workbook.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{Data, Dimensions, Ods, Reader, SheetType, SheetVisible, Xlsx};
use itertools::Itertools;
use wayfare::Problem;
use xmlparser::{ElementEnd, Token, Tokenizer};
use zip::ZipArchive;

use super::table::{Row, Table};
use crate::bytes::{check_size, damaged, unpack};
use crate::limits::{MOST_BYTES, MOST_FIELDS, within};

/// The text of each cell that has any, by row and column.
type Cells = BTreeMap<(u32, u32), String>;

pub(crate) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub(super) fn tables(bytes: &[u8]) -> Result<Vec<Table<'static>>, Problem> {
    check_size(bytes.len(), "the file is")?;
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
    check_unpacked_size(&mut archive)?;
    if let Some(content) = archive.index_for_name("content.xml") {
        let content = archive.by_index(content).map_err(broken)?;
        check_repeats(&String::from_utf8_lossy(&unpack(content, MOST_BYTES)?))?;
        sheets(Ods::new(Cursor::new(bytes)).map_err(broken)?, open_document_cells)
    } else if archive.index_for_name("xl/workbook.xml").is_some() {
        sheets(Xlsx::new(Cursor::new(bytes)).map_err(broken)?, excel_cells)
    } else {
        Err(Problem::new("this is a zip archive, and no workbook that Wayfare reads")
            .help("unpack it, or save the sheet as .xlsx, .ods or CSV"))
    }
}

fn broken(cause: impl std::fmt::Display) -> Problem {
    damaged("the workbook", cause)
}

/// An archive's own word on its sizes cannot be trusted.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), Problem> {
    let mut size = 0;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(broken)?;
        let unpacked = io::copy(&mut entry.take(MOST_BYTES as u64 + 1), &mut io::sink());
        size += unpacked.map_err(broken)? as usize;
        check_size(size, "unpacked, the file is")?;
    }
    Ok(())
}

fn sheets<'a, Book: Reader<Cursor<&'a [u8]>>>(
    mut book: Book,
    read: impl Fn(&mut Book, &str) -> Result<Cells, Problem>,
) -> Result<Vec<Table<'static>>, Problem> {
    let (mut tables, mut fields) = (Vec::new(), 0);
    for sheet in book.sheets_metadata().to_vec().into_iter().filter(|sheet| sheet.typ == SheetType::WorkSheet)
    {
        let cells = read(&mut book, &sheet.name)?;
        let mut rows = Vec::new();
        for (number, cells) in &cells.into_iter().chunk_by(|((row, _), _)| *row) {
            let mut row = Vec::new();
            for ((_, column), text) in cells {
                fields += column as usize + 1 - row.len();
                within(fields, MOST_FIELDS, "fields")?;
                row.resize(column as usize, String::new());
                row.push(text);
            }
            rows.push(Row::new(row, number as usize + 1));
        }
        let mut table = Table::listed(sheet.name, None, rows);
        table.hidden = sheet.visible != SheetVisible::Visible;
        tables.push(table);
    }
    Ok(tables)
}

/// OpenDocument can ask for a row or a cell a million times over, and its reader makes whole rectangles of them.
fn check_repeats(content: &str) -> Result<(), Problem> {
    // Where the next cell stands, how often it and its row are repeated, and how far the filled ones reach.
    let ([mut row, mut column], [mut rows, mut columns], mut extent) =
        ([0_usize; 2], [1_usize; 2], [0_usize; 2]);
    let (mut element, mut in_cell, mut earlier, mut size) = ("", false, 0_usize, 0_usize);
    for token in Tokenizer::from(content) {
        let filling = match token.map_err(broken)? {
            Token::ElementStart { local, .. } => {
                element = local.as_str();
                match element {
                    "table" => {
                        (earlier, row, extent) =
                            (earlier.saturating_add(extent[0].saturating_mul(extent[1])), 0, [0; 2])
                    }
                    "table-row" => (column, rows) = (0, 1),
                    "table-cell" | "covered-table-cell" => (columns, in_cell) = (1, true),
                    _ => {}
                }
                None
            }
            Token::Attribute { local, value, .. } => {
                match local.as_str() {
                    "number-rows-repeated" => rows = value.parse().unwrap_or(usize::MAX),
                    "number-columns-repeated" => columns = value.parse().unwrap_or(usize::MAX),
                    _ => {}
                }
                (local.ends_with("value") || ["value-type", "formula"].contains(&local.as_str()))
                    .then_some(value.len())
            }
            Token::Text { text } => Some(text.trim().len()).filter(|&length| length > 0),
            Token::ElementEnd { end: ElementEnd::Open, .. } => None,
            Token::ElementEnd { end, .. } => {
                match if let ElementEnd::Close(_, local) = end { local.as_str() } else { element } {
                    "table-row" => row = row.saturating_add(rows),
                    "table-cell" | "covered-table-cell" => {
                        (column, in_cell) = (column.saturating_add(columns), false)
                    }
                    _ => {}
                }
                None
            }
            _ => None,
        };
        if let Some(length) = filling.filter(|_| in_cell) {
            extent = [row.saturating_add(rows), extent[1].max(column.saturating_add(columns))];
            size = size.saturating_add(length.saturating_mul(rows).saturating_mul(columns));
            within(earlier.saturating_add(extent[0].saturating_mul(extent[1])), MOST_FIELDS, "fields")?;
            check_size(size, "unpacked, the file is")?;
        }
    }
    Ok(())
}

fn open_document_cells(book: &mut Ods<Cursor<&[u8]>>, name: &str) -> Result<Cells, Problem> {
    let range = book.worksheet_range(name).map_err(broken)?;
    let (top, left) = range.start().unwrap_or_default();
    Ok(range
        .used_cells()
        .map(|(row, column, value)| ((top + row as u32, left + column as u32), text(value)))
        .collect())
}

/// Read one by one, since a stray cell in a far corner would make a whole rectangle of them vast.
fn excel_cells(book: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<Cells, Problem> {
    let merged = book.merge_cells_by_sheet_name(name).map_err(broken)?;
    let (mut reader, mut cells) = (book.worksheet_cells_reader(name).map_err(broken)?, Cells::new());
    // Many cells may share one long text.
    let mut size = 0;
    while let Some(cell) = reader.next_cell().map_err(broken)? {
        let text = text(&cell.get_value().clone().into());
        size += text.len();
        check_size(size, "unpacked, the file is")?;
        cells.extend((!text.is_empty()).then_some((cell.get_position(), text)));
    }
    // A cell that is merged down several rows speaks for each of them.
    let rows = cells.keys().map(|(row, _)| *row).dedup().collect_vec();
    let mut spare = cells.len();
    for Dimensions { start, end } in merged {
        let Some(text) = cells.get(&start).cloned() else { continue };
        let below =
            rows[rows.partition_point(|&row| row <= start.0)..].iter().take_while(|&&row| row <= end.0);
        for &row in below.take(spare) {
            size += text.len();
            check_size(size, "unpacked, the file is")?;
            cells.entry((row, start.1)).or_insert_with(|| text.clone());
            spare -= 1;
        }
    }
    Ok(cells)
}

fn text(value: &Data) -> String {
    match value {
        // Its number would be taken for a hex or a distance.
        Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => "#DATE".into(),
        value => value.to_string(),
    }
}
