//! The sheets of an Excel or OpenDocument workbook.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{Data, Dimensions, Ods, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use itertools::Itertools;
use wayfare::Problem;
use zip::ZipArchive;

use super::table::{Row, Table};
use crate::bytes::{check_size, damaged};
use crate::limits::{MOST_BYTES, MOST_FIELDS, within};

const PART: &str = "the workbook";

/// The text of each cell that has any, by row and column.
type Cells = BTreeMap<(u32, u32), String>;

pub(crate) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub(super) fn tables(bytes: &[u8]) -> Result<Vec<Table<'static>>, Problem> {
    check_size(bytes.len(), "the file is")?;
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(PART, error))?;
    check_unpacked_size(&mut archive)?;
    if archive.index_for_name("content.xml").is_some() {
        let book = Ods::new(Cursor::new(bytes)).map_err(|error| damaged(PART, error))?;
        sheets(book, |book, name| {
            let range = book.worksheet_range(name)?;
            let (top, left) = range.start().unwrap_or_default();
            let cells = range
                .used_cells()
                .map(|(row, column, value)| ((top + row as u32, left + column as u32), text(value)));
            Ok(cells.collect())
        })
    } else if archive.index_for_name("xl/workbook.xml").is_some() {
        sheets(Xlsx::new(Cursor::new(bytes)).map_err(|error| damaged(PART, error))?, excel_cells)
    } else {
        Err(Problem::new("this is a zip archive, and no workbook that Wayfare reads")
            .help("unpack it, or save the sheet as .xlsx, .ods or CSV"))
    }
}

/// An archive's own word on its sizes cannot be trusted.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), Problem> {
    let mut size = 0;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|error| damaged(PART, error))?;
        let unpacked = io::copy(&mut entry.take(MOST_BYTES as u64 + 1), &mut io::sink());
        size += unpacked.map_err(|error| damaged(PART, error))? as usize;
        check_size(size, "unpacked, the file is")?;
    }
    Ok(())
}

fn sheets<'a, Book: Reader<Cursor<&'a [u8]>, Error: std::fmt::Display>>(
    mut book: Book,
    read: impl Fn(&mut Book, &str) -> Result<Cells, Book::Error>,
) -> Result<Vec<Table<'static>>, Problem> {
    let (mut tables, mut fields) = (Vec::new(), 0);
    for sheet in book.sheets_metadata().to_vec().into_iter().filter(|sheet| sheet.typ == SheetType::WorkSheet)
    {
        let cells = read(&mut book, &sheet.name).map_err(|error| damaged(PART, error))?;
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

/// Read one by one, since a stray cell in a far corner would make a whole rectangle of them vast.
fn excel_cells(book: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<Cells, XlsxError> {
    let merged = book.merge_cells_by_sheet_name(name)?;
    let (mut reader, mut cells) = (book.worksheet_cells_reader(name)?, Cells::new());
    while let Some(cell) = reader.next_cell()? {
        let text = text(&cell.get_value().clone().into());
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
