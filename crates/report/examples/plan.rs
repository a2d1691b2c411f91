//! Plans a journey across the demo map through the library.

use wayfare::ask::{Context, RouteQuestion, Setup};
use wayfare::journey::Orders;
use wayfare::party::Party;
use wayfare::rules::{self, Rules};
use wayfare_report::Style;

fn main() -> wayfare::Result<()> {
    let rules = Rules::game(rules::default_game())?;
    let setup = Setup { party: Party::list("3 human, dwarf on pony"), ..Setup::new(rules) };
    let context = Context::new(setup).with_map(wayfare_formats::demo());
    let question = RouteQuestion { from: "Thornwick".into(), to: "Ammermouth".into(), ..Default::default() };

    let route = context.route(&Orders::default(), &question)?;
    let page = wayfare_report::route(&route, &context.setup.rules, Style::default());
    print!("{}", page.markdown());
    Ok(())
}
