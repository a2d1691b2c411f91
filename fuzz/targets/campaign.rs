#![no_main]

use wayfare::campaign::{Audience, Command, Go, Journal, Span};
use wayfare_formats::campaign::open;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(mut campaign) = Journal::read("campaign", bytes).and_then(open) else { return };
    for audience in [Audience::GameMaster, Audience::Players] {
        drop((campaign.journal.status(audience), campaign.journal.log(audience), campaign.chart(audience)));
    }
    let go = Go { span: Some(Span::Days(2)), ..Go::default() };
    for command in [Command::Go(go), Command::Rest(Span::Days(1)), Command::Undo] {
        drop(campaign.play(&command.into()));
    }
});
