//! The engine, through its public API. One binary, since linking takes longer than the tests do.

mod answers;
mod campaign;
mod clock;
mod exposure;
mod feats;
mod files;
mod forecast;
mod games;
mod house_rules;
mod lands;
mod money;
mod odds;
mod parties;
mod party_lists;
mod realms;
mod routes;
mod table;
mod typed_times;
mod words;
mod world_manual;
mod wsg;
mod zefrs;
