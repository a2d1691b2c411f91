//! A house-rules file to start from, made from the game's own rules so that every line of it works.

use itertools::Itertools;
use wayfare::rules::{Cell, Operand, RuleStep, Rules, Table};
use wayfare::units::Num;

use super::wording::Wording;
use super::{kinds, prices, tables};

/// Lines that start with `##` explain; those that start with one `#` are rules waiting to be switched on.
/// They use dotted keys, so that each works without the lines around it.
pub fn starter_rules(game: &Rules) -> String {
    let has_numbers =
        |table: &&Table| table.gives.is_none_or(|figure| game.figures[figure].words().is_empty());
    let printed = tables(game).filter(|table| !table.credit.stand_in);
    let example = printed.min_by_key(|table| (!has_numbers(table), table.column_figure.is_none()));
    let switches = game.rulings.iter().filter_map(|(id, ruling)| {
        let on = game.figures[ruling.switch?].default != Some(Num::ZERO);
        Some(format!("{}# rulings.{}.on = {}\n", remark(&ruling.says), game.rulings.name(id), !on))
    });
    let tables = tables(game).filter(|table| table.credit.stand_in).map(|table| cells(table, usize::MAX));
    let steps = game.steps.iter().filter(|step| step.credit.stand_in).filter_map(|step| numbers(game, step));
    let figures =
        kinds::stand_ins(game).filter(|(_, given)| given.figure != game.known.weight).map(|(kind, given)| {
            let figure = game.figures.name(given.figure).replace('-', "_");
            format!("# kinds.{kind}.{figure} = {}\n", quoted(&given.value.to_string()))
        });
    let prices =
        prices::all(game).filter(|(.., rate)| rate.origin.is_some_and(|origin| game.is_common(origin)));
    let prices =
        prices.map(|(key, _, rate)| format!("# prices.{key} = \"{}\"\n", prices::written(game, rate)));
    format!(
        include_str!("starter-rules.toml"),
        game = game.name(),
        title = game.title,
        cell = example.map(|table| cells(table, 1)).unwrap_or_default(),
        switches = switches.collect::<String>(),
        stand_ins = tables.chain(steps).chain([figures.collect(), prices.collect()]).join("\n"),
    )
}

/// The table's first `rows`, as the lines that would set them.
fn cells(table: &Table, rows: usize) -> String {
    let section = if table.columns.is_empty() { "values" } else { "rows" };
    let value = |cells: &[Option<Cell>]| {
        let text = |index: usize| quoted(cells[index].as_ref().map_or("-", |cell| &cell.text));
        let named = table
            .columns
            .iter()
            .enumerate()
            .map(|(index, column)| format!("{} = {}", key(&column.name), text(index)));
        if table.columns.is_empty() { text(0) } else { format!("{{ {} }}", named.format(", ")) }
    };
    let rows = table.rows.iter().take(rows);
    let lines = rows.map(|(row, cells)| {
        format!("# tables.{}.{section}.{} = {}\n", table.credit.name, key(&row.name), value(cells))
    });
    remark(&table.credit.says) + &lines.collect::<String>()
}

/// The plain numbers of a step, as the lines that would set them.
fn numbers(game: &Rules, step: &RuleStep) -> Option<String> {
    let lines = step.operations.iter().filter_map(|(operation, operand)| match operand {
        Operand::Value(value) => Some(format!(
            "# steps.{}.{} = {}\n",
            step.credit.name,
            operation.key(),
            quoted(&value.to_string())
        )),
        _ => None,
    });
    let lines = Some(lines.collect::<String>()).filter(|lines| !lines.is_empty())?;
    Some(remark(&format!("{}: {}", step.credit.says, Wording(game).step(step))) + &lines)
}

fn remark(text: &str) -> String {
    textwrap::indent(&textwrap::fill(text, 96), "## ") + "\n"
}

fn quoted(text: &str) -> String {
    if text.parse::<f64>().is_ok() { text.to_owned() } else { format!("{text:?}") }
}

fn key(name: &str) -> String {
    let is_bare = name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-');
    if is_bare { name.to_owned() } else { format!("{name:?}") }
}

#[cfg(test)]
mod tests {
    use wayfare::{Source, rules};

    use super::*;

    #[test]
    fn every_games_starter_works_as_it_is_and_with_every_line_switched_on() {
        for game in rules::games() {
            let starter = starter_rules(&Rules::game(game).unwrap());
            for text in [starter.replace("\n# ", "\n"), starter] {
                let house = Rules::read(Source::new("house.toml", text), &mut |_, _| unreachable!());
                assert_eq!(house.unwrap_or_else(|error| panic!("{game}: {error}")).base_game(), Some(game));
            }
        }
    }
}
