//! A page in 80 columns. Its styles are ANSI codes, for the caller to strip where they are not wanted.

use anstyle::Style;
use comfy_table::{CellAlignment, ColumnConstraint, ContentArrangement, Table, Width, presets};
use itertools::Itertools;
use textwrap::core::display_width;

use super::{Block, Column, Page, chart, printable};

const WIDTH: u16 = 80;
/// The space before each column.
const GAP: u16 = 2;
/// A longer word in a table may be broken across lines.
const LONGEST_WORD: usize = 22;

impl Page {
    /// The page in 80 columns, with ANSI codes for its styles and no others.
    pub fn terminal(&self) -> String {
        let mut text = String::new();
        for (block, next) in self.blocks.iter().zip(self.blocks.iter().skip(1).map(Some).chain([None])) {
            text += &set(block);
            let close = matches!(
                (block, next),
                (Block::Heading { .. }, _) | (Block::Lead { .. }, Some(Block::Paragraph { .. }))
            );
            text += if close || next.is_none() { "\n" } else { "\n\n" };
        }
        text
    }
}

fn set(block: &Block) -> String {
    let styled = |style: Style, text: String| format!("{style}{text}{style:#}");
    match block {
        Block::Lead { text } | Block::Heading { text } => styled(Style::new().bold(), wrap(text, "", "")),
        Block::Paragraph { text } => wrap(text, "", ""),
        Block::List { items } => items.iter().map(|item| wrap(item, "- ", "  ")).join("\n"),
        Block::Table { columns, rows } => table(columns, rows),
        Block::Chart { bars } => chart::in_letters(bars).iter().map(set).collect(),
        Block::Verbatim { text } => text.lines().map(printable).join("\n"),
        Block::Notes { items } => {
            styled(Style::new().dimmed(), items.iter().map(|item| wrap(item, "", "  ")).join("\n"))
        }
    }
}

pub(crate) fn wrap(text: &str, first: &str, later: &str) -> String {
    let options = textwrap::Options::new(WIDTH.into()).initial_indent(first).subsequent_indent(later);
    textwrap::fill(&printable(text), options.word_splitter(textwrap::WordSplitter::NoHyphenation))
}

fn table(columns: &[Column], rows: &[Vec<String>]) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_content_arrangement(ContentArrangement::Dynamic).set_width(WIDTH);
    table.set_header(columns.iter().map(|column| printable(&column.title)));
    table.add_rows(rows.iter().map(|row| row.iter().map(|cell| printable(cell))));
    for (index, (set, column)) in table.column_iter_mut().zip(columns).enumerate() {
        set.set_padding((GAP, 0));
        if column.figures {
            set.set_cell_alignment(CellAlignment::Right);
            set.set_constraint(ColumnConstraint::ContentWidth);
        } else {
            let cells = rows.iter().map(|row| &row[index]).chain([&column.title]);
            let longest = cells.flat_map(|cell| cell.split(' ')).map(display_width).max().unwrap_or_default();
            set.set_constraint(ColumnConstraint::LowerBoundary(Width::Fixed(
                longest.min(LONGEST_WORD) as u16 + GAP,
            )));
        }
    }
    table.trim_fmt()
}
