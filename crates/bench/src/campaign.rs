//! Opening a long campaign, beside as many steps in short ones.

use anyhow::{Result, ensure};
use wayfare::campaign::{Audience, Beginning, Command, Go, Journal, Span};
use wayfare::party::Party;
use wayfare::rules::{Rules, default_game};
use wayfare::units::Time;
use wayfare_formats::campaign::{begin, open};

use crate::row::{Row, best_time};

const SHORT: usize = 1000;
const TIMES_LONGER: usize = 10;

pub fn opening(seed: u64) -> Result<Row> {
    let (party, beginning) = (Party::list("5 human, dwarf"), Beginning { seed, ..Beginning::default() });
    let start = begin(&Rules::game(default_game())?, &party, &wayfare_formats::demo(), &beginning)?;
    let (mut campaign, mut steps) = (open(Journal::read("bench", start.as_bytes())?)?, Vec::new());
    let mut goals = ["Thornwick", "Ammermouth"].into_iter().cycle();
    for _ in 0..SHORT * TIMES_LONGER {
        let has_arrived = campaign.journal.status(Audience::GameMaster).heading.is_none();
        let to = has_arrived.then(|| goals.next()).flatten().map(str::to_owned);
        let go = Go { to, span: Some(Span::Hours(Time::HOUR.times(6))), ..Go::default() };
        steps.extend(campaign.play(&Command::Go(go).into())?.addition);
    }
    let open = |count: usize| -> Result<_> {
        let file = start.clone() + &steps[..count].concat();
        let (time, status) = best_time(|| {
            Journal::read("bench", file.as_bytes()).map(|read| read.status(Audience::GameMaster))
        });
        ensure!(status?.game_master.is_some_and(|screened| screened.steps == count), "steps are missing");
        Ok(time)
    };
    let (ours, peer) = (open(SHORT * TIMES_LONGER)?, open(SHORT)? * TIMES_LONGER as u32);
    Ok(Row { ours, peer, peer_name: "ten of 1,000 steps", bytes_a_cell: None })
}
