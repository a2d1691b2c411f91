//! The tables in a page of Markdown, without their links and emphasis.

use std::mem::take;

use itertools::Itertools;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use wayfare::Source;

use super::table::{Row, Table};

/// Each table starts with the paragraphs above it, which may give its unit. Those after the last table end that one.
pub(super) fn tables(source: &Source) -> Vec<Table<'_>> {
    let is_rule = |line: &str| {
        line.contains('|') && line.contains('-') && line.bytes().all(|byte| b"|-:> \t".contains(&byte))
    };
    if !source.text.contains('|') || !source.text.split(['\n', '\r']).any(is_rule) {
        return Vec::new();
    }
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_WIKILINKS
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let mut tables: Vec<(String, Vec<Row>)> = Vec::new();
    let (mut title, mut rows, mut fields) = (String::new(), Vec::new(), Vec::new());
    let (mut text, mut is_struck) = (String::new(), false);
    // The parser's tables do not end a row at a lone carriage return. Each offset stays as it is.
    let page = source.text.replace("\r\n", " \n").replace('\r', "\n");
    for (event, span) in Parser::new_ext(&page, options).into_offset_iter() {
        match event {
            Event::Start(Tag::Heading { .. } | Tag::Paragraph | Tag::TableCell) => text.clear(),
            Event::Start(Tag::Strikethrough) => is_struck = true,
            Event::End(TagEnd::Strikethrough) => is_struck = false,
            Event::Text(more) | Event::Code(more) if !is_struck => text.push_str(&more),
            Event::SoftBreak | Event::HardBreak | Event::InlineHtml(_) => text.push(' '),
            Event::End(TagEnd::Heading(_)) => title = take(&mut text),
            Event::End(TagEnd::Paragraph) => rows.push(Row::new([take(&mut text)], span.start)),
            // Obsidian shows nothing between `%%` and `%%`.
            Event::End(TagEnd::TableCell) => fields.push(text.split("%%").step_by(2).join("")),
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                let is_struck_out =
                    source.text[span.clone()].trim_start_matches(['|', ' ']).starts_with("~~");
                if is_struck_out && fields.first().is_some_and(|first: &String| first.trim().is_empty()) {
                    fields = vec!["#".into()];
                }
                rows.push(Row::new(take(&mut fields), span.start));
            }
            // A long page would push the table out of the rows by which it is recognised.
            Event::Start(Tag::Table(_)) => drop(rows.drain(..rows.len().saturating_sub(20))),
            Event::End(TagEnd::Table) => tables.push((title.clone(), take(&mut rows))),
            _ => {}
        }
    }
    if let Some((_, last)) = tables.last_mut() {
        last.append(&mut rows);
    }
    tables.into_iter().map(|(title, rows)| Table::listed(title, Some(source), rows)).collect()
}
