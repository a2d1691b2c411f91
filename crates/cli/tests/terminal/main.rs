//! The `wayfare` program, run as a user would. One binary, since linking takes longer than the tests do.

mod conduct;
mod demo;
mod edited_campaigns;
mod folder;
mod handouts;
mod jobs;
mod manual;
mod maps;
mod odds;
mod play;
mod released;
mod secrets;
mod typed;
mod writing;
