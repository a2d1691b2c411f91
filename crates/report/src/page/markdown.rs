//! A page as Markdown.

use itertools::Itertools;

use super::{Block, Page, chart, printable};

impl Page {
    /// The page in Markdown, with users' names escaped.
    pub fn markdown(&self) -> String {
        self.blocks.iter().map(set).filter(|block| !block.is_empty()).join("\n\n") + "\n"
    }
}

fn set(block: &Block) -> String {
    match block {
        Block::Lead { text } => format!("**{}**", escape(text)),
        Block::Heading { text } => format!("## {}", escape(text)),
        Block::Paragraph { text } => opening(text),
        Block::List { items } => items.iter().map(|item| format!("- {}", opening(item))).join("\n"),
        Block::Notes { items } => items
            .iter()
            .filter(|item| !item.is_empty())
            .map(|item| format!("> {}", opening(item)))
            .join("\n>\n"),
        Block::Chart { bars } => chart::in_letters(bars).iter().map(set).collect(),
        Block::Verbatim { text } => {
            let longest = text.split(|letter| letter != '`').map(str::len).max().unwrap_or_default();
            let fence = "`".repeat(longest.max(2) + 1);
            format!("{fence}\n{}\n{fence}", text.lines().map(printable).join("\n"))
        }
        Block::Table { columns, rows } => {
            let titles = columns.iter().map(|column| escape(&column.title)).collect_vec();
            let rules =
                columns.iter().map(|column| if column.figures { "--:" } else { "---" }.to_owned()).collect();
            let rows = rows.iter().map(|row| row.iter().map(|cell| escape(cell)).collect());
            [titles, rules]
                .into_iter()
                .chain(rows)
                .map(|cells| format!("| {} |", cells.join(" | ")))
                .join("\n")
        }
    }
}

/// Text at the start of a line, where `- ` or `1. ` would begin a list.
fn opening(text: &str) -> String {
    let mut text = escape(text);
    let digits = text.find(|letter: char| !letter.is_ascii_digit()).unwrap_or_default();
    let marks: &[&str] = if digits == 0 { &["-", "+", "="] } else { &[". ", ") "] };
    if marks.iter().any(|mark| text[digits..].starts_with(mark)) {
        text.insert(digits, '\\');
    }
    text
}

/// Backticks in pairs are left to mark code, inside which nothing is markup but a table's bar.
fn escape(text: &str) -> String {
    let text = printable(text);
    let paired = text.matches('`').count().is_multiple_of(2) && !text.contains("``") && !text.contains("\\|");
    let mut escaped = String::new();
    let mut in_code = false;
    for letter in text.trim().chars() {
        if letter == '`' && paired {
            in_code = !in_code;
        } else if letter == '|' || !in_code && "\\`*_[]<>#&~$".contains(letter) {
            escaped.push('\\');
        }
        escaped.push(letter);
    }
    escaped
}
