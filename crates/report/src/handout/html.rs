//! A handout as a web page, to print from a browser.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::{Handout, HandoutRow};
use crate::draw::{SIGNATURE, escape};

/// On a screen it is a sheet of paper, whatever the window's size.
const ON_SCREEN: &str = "@media screen{body{max-width:186mm;margin:12mm auto}.handout{height:auto}}";

impl Handout {
    /// A page that needs no other file, with `svg` as its map.
    pub fn html(&self, svg: &str) -> String {
        let row = |HandoutRow { when, progress, events, ground }: &HandoutRow| {
            let [when, progress, events, ground] = [when, progress, events, ground].map(|it| escape(it));
            format!("<p><b>{when}</b>: {progress} <i>{events}</i> {ground}</p>\n")
        };
        let note = self.note.iter().map(|note| format!("<p><i>{}</i></p>\n", escape(note)));
        let steps = self.directions.iter().map(|step| format!("<li>{}</li>\n", escape(step)));
        let directions = format!("<ol>\n{}</ol>\n", steps.collect::<String>());
        let words: String = [directions].into_iter().chain(self.rows.iter().map(row)).chain(note).collect();
        let [title, arrival, totals] = [&self.title, &self.arrival, &self.totals].map(|it| escape(it));
        let (style, map) = (include_str!("print.css"), BASE64_STANDARD.encode(svg));
        let (apart, points) = (if self.paper.map_apart { " apart" } else { "" }, self.paper.points);
        format!(
            r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="generator" content="{SIGNATURE}">
<meta name="viewport" content="width=device-width">
<title>{title}</title>
<style>body{{margin:0}}{style}{ON_SCREEN}</style>
<article class="handout{apart}" style="font-size:{points}pt">
<img src="data:image/svg+xml;base64,{map}" alt="The map, with the route and each night’s camp">
<h2>{arrival} <small>{totals}</small></h2>
<div class="words">
{words}</div>
</article>
</html>
"#
        )
    }
}
