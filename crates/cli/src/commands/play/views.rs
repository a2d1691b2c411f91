//! The commands that only read a campaign.

use clap::Args;
use wayfare::Result;
use wayfare::campaign::Audience;
use wayfare_formats::campaign::open;
use wayfare_report::play;

use super::{On, file};
use crate::output::{Output, Reply};
use crate::picture::Draw;

#[derive(Args)]
#[command(after_help = "Examples:\n  wayfare play status vale.campaign --players --draw seen.png")]
pub struct Status {
    #[command(flatten)]
    reader: Reader,
    #[command(flatten)]
    draw: Draw,
}

#[derive(Args)]
#[command(after_help = "Examples:\n  wayfare play ahead vale.campaign --days 10")]
pub struct Ahead {
    /// How many days to show, today included
    #[arg(long, value_name = "N", default_value_t = 7)]
    days: u32,
}

#[derive(Args)]
#[command(after_help = "Examples:\n  wayfare play log vale.campaign --players > log.md")]
pub struct Log {
    #[command(flatten)]
    reader: Reader,
}

#[derive(Args)]
struct Reader {
    /// Show only what the party knows
    #[arg(long)]
    players: bool,
}

impl Reader {
    fn audience(&self) -> Audience {
        if self.players { Audience::Players } else { Audience::GameMaster }
    }
}

impl On<Status> {
    pub fn run(self) -> Result<Reply> {
        let (journal, audience) = (file::read(&self.file)?, self.own.reader.audience());
        let status = journal.status(audience);
        let reply = self.output.reply(&status, play::status)?;
        if !self.own.draw.is_asked() {
            return Ok(reply);
        }
        let campaign = open(journal)?;
        let chart = campaign.chart(audience)?;
        let drawing = play::drawing(&chart, &status, self.output.style());
        Ok(reply.noting(self.own.draw.save(&chart.map, audience == Audience::GameMaster, drawing)?))
    }
}

impl On<Ahead> {
    pub fn run(self) -> Result<Reply> {
        let days = open(file::read(&self.file)?)?.ahead(self.own.days)?;
        self.output.reply(&days, |days, style| play::ahead(days, style))
    }
}

impl On<Log> {
    pub fn run(self) -> Result<Reply> {
        let (journal, audience) = (file::read(&self.file)?, self.own.reader.audience());
        let output = Output { markdown: true, ..self.output };
        output.reply(&journal.log(audience), |log, style| play::log(log, &journal.status(audience), style))
    }
}
