//! What `trip` and `route` can ask beyond the plan, and the one path by which both answer.

use clap::Args;
use wayfare::ask::{Chase, Context, Forecast, ForecastQuestion, Going};
use wayfare::journey::Orders;

use wayfare::units::{DistanceUnit, Time};
use wayfare::{Problem, Result};

use crate::output::{Output, Reply};
use crate::{hints, options, rolling};

#[derive(Args)]
#[command(next_help_heading = "Odds, deadline and chase")]
pub struct ForecastOptions {
    /// Roll the journey many times: days of arrival, harm, getting lost, supplies
    #[arg(long)]
    odds: bool,
    /// How many times [default: 10000, or fewer for a very long journey]
    #[arg(long, value_name = "N")]
    trials: Option<u64>,
    /// The same seed gives the same odds [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Find the least harmful hours, pace and push that arrive by then: 5, "2 weeks" or a date
    #[arg(long, value_name = "WHEN")]
    by: Option<String>,
    /// Pursuers, as a party file or list: where do they catch up?
    #[arg(long, value_name = "PARTY")]
    chased_by: Option<String>,
    /// How long after the party they set out
    #[arg(long, value_name = "TIME", default_value = "1d", value_parser = crate::options::time_with_unit, requires = "chased_by")]
    lead: Time,
    /// The pursuers' own words, such as "fast"
    #[arg(long, value_name = "WORDS", requires = "chased_by")]
    chasers_with: Vec<String>,
    /// The pursuers' hours under way a day
    #[arg(long, value_name = "N", requires = "chased_by")]
    chasers_hours: Option<Time>,
    /// The pursuers go on through their halts
    #[arg(long, requires = "chased_by")]
    chasers_push: bool,
    /// Answer under every game, side by side
    #[arg(long, help_heading = "Game and party")]
    compare: bool,
}

impl ForecastOptions {
    /// Sets typed ways side by side.
    pub fn choose(
        &self,
        ways: &[&[String]],
        (context, orders): (&Context, &Orders),
        output: &Output,
    ) -> Result<Reply> {
        if self.compare || self.by.is_some() || self.chased_by.is_some() {
            let problem = Problem::new("deadlines, chases and comparisons take one way at a time");
            return Err(problem.help("leave out the `or`").into());
        }
        let choice =
            context.choice(orders, ways, &self.question(None, output.units)?, rolling::on_every_core)?;
        output.reply(&choice, |choice, style| wayfare_report::choice(choice, &context.setup.rules, style))
    }

    /// `chased_from` is where pursuers start, and `draw` may draw the answer and say where it did.
    pub fn answer(
        &self,
        going: Going,
        chased_from: Option<String>,
        (context, orders): (&Context, &Orders),
        output: &Output,
        draw: impl FnOnce(&Forecast) -> Result<Option<String>>,
    ) -> Result<Reply> {
        let question = self.question(chased_from, output.units)?;
        let ask = |context: &Context| context.forecast(orders, going, &question, rolling::on_every_core);
        if self.compare {
            return output.reply(&context.compare(ask)?, wayfare_report::compared_journeys);
        }
        let forecast = ask(context)?;
        let drawn = draw(&forecast)?;
        let orders = forecast.deadline.as_ref().filter(|_| !output.markdown).map(hints::options);
        let reply = output.reply(&forecast, |forecast, style| {
            wayfare_report::forecast(forecast, &context.setup.rules, style, orders.as_deref())
        })?;
        Ok(reply.noting(drawn))
    }

    /// The plan, with its deadline and chase, for a drawing. That shows no odds, so they are not worth rolling.
    pub fn unrolled(
        &self,
        going: Going,
        chased_from: Option<String>,
        (context, orders): (&Context, &Orders),
        units: DistanceUnit,
    ) -> Result<Forecast> {
        let trials = self.by.is_some().then_some(1);
        let question = ForecastQuestion { odds: false, trials, ..self.question(chased_from, units)? };
        context.forecast(orders, going, &question, rolling::on_every_core)
    }

    fn question(&self, chased_from: Option<String>, units: DistanceUnit) -> Result<ForecastQuestion> {
        let Self { odds, trials, seed, .. } = *self;
        Ok(ForecastQuestion {
            odds,
            trials,
            seed,
            by: self.by.clone(),
            chase: self.chase(chased_from, units)?,
        })
    }

    fn chase(&self, from: Option<String>, units: DistanceUnit) -> Result<Option<Chase>> {
        let Some(party) = &self.chased_by else { return Ok(None) };
        let pursuers = options::party_input(party, units)?;
        let (with, hours, push) = (self.chasers_with.join(" "), self.chasers_hours, self.chasers_push);
        Ok(Some(Chase { pursuers, lead: self.lead, from, with, hours, push }))
    }
}
