//! Everything that the app can ask. A line here gives it a typed `ask("name", question)`.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wayfare::ask::{self, FeatList, PartySummary};
use wayfare::calendar::MonthView;
use wayfare::campaign::{Audience, DayAhead, Move};
use wayfare::party::Party;
use wayfare::units::DistanceUnit;
use wayfare::{Error, Problem, Result, Source};
use wayfare_editing::map::{MapEdit, Selection};
use wayfare_editing::party::{PartyEdit, PartyForm, PartyOptions};
use wayfare_formats::FileKind;
use wayfare_report::Worded;
use wayfare_report::draw::{Look, look};
use wayfare_report::{Page, Topic, house_rules_check, rulebook, starter_rules, word_groups};

use crate::Engine;
use crate::atlas::{MapSummary, OpenMap, Opening, Site, Tap};
use crate::checks::Attempt;
use crate::dates::MonthRequest;
use crate::edit::Edited;
use crate::forecast::{ForecastAnswer, ForecastRequest, ForecastSlice};
use crate::party::{CampaignParty, PartyChange};
use crate::play::{NewCampaign, Options, PlayView, Played, finished_steps};
use crate::reach::{ReachAnswer, ReachRequest};
use crate::routes::{HandoutPage, Plan, Planned};
use crate::scene::{Mark, View};
use crate::setup::{Choices, RulesChoice, Travel};
use crate::times::{Times, TimesRequest};
use crate::trips::{PaceRequest, TriedWays, Trips};
use crate::units::TypedMeasure;
use wayfare_editing::references::RenamedRules;

macro_rules! calls {
    ($($(#[$doc:meta])* $name:ident($question:ty) -> $answer:ty = $work:expr;)*) => {
        #[derive(JsonSchema)]
        pub struct Questions {
            $($(#[$doc])* pub $name: $question,)*
        }

        #[derive(JsonSchema)]
        pub struct Answers {
            $(pub $name: $answer,)*
            /// What any call throws.
            pub refusal: Error,
            /// What the terminal prints with `--json`, which the app's tests compare its screens with.
            pub terminal: (wayfare::journey::Journey, ask::Route),
            /// What `kind_of` gives.
            pub kind: FileKind,
        }

        pub fn answer(engine: &mut Engine, name: &str, question: &str) -> Result<String> {
            match name {
                $(stringify!($name) => {
                    let work: fn(&mut Engine, $question) -> Result<$answer> = $work;
                    Ok(written(&work(engine, read(question)?)?))
                })*
                _ => Err(Problem::unknown("call", name, [$(stringify!($name)),*]).into()),
            }
        }
    };
}

calls! {
    look(()) -> &'static Look = |_, ()| Ok(look());
    choices(RulesChoice) -> Choices = |engine, rules| Ok(Choices::under(engine.rules(&rules)?));
    /// The game or file of rules that a party file asks for.
    party_rules(Source) -> Option<String> = |_, file| Ok(Party::read(file)?.rules().map(str::to_owned));
    follow_renamed_rules(RenamedRules) -> Option<String> = |_, renamed| Ok(renamed.followed());
    month(MonthRequest) -> MonthView = |_, request| request.answer();

    route(Plan) -> Planned = |engine, plan| engine.planned(&plan);
    reach(ReachRequest) -> ReachAnswer = |engine, request| engine.reach(&request);
    handout(Plan) -> HandoutPage = |engine, plan| engine.handout(&plan);
    times(TimesRequest) -> Times = |engine, request| engine.times(&request);

    trips(Trips) -> TriedWays = |engine, trips| engine.trips(&trips);
    pace(PaceRequest) -> Page = |engine, pacing| engine.pace(&pacing);
    /// The words that a leg can have, in groups.
    words(RulesChoice) -> Vec<(String, Vec<String>)> = |engine, rules| Ok(word_groups(engine.rules(&rules)?));
    /// The odds, a deadline or a chase, a slice of the trials at a time.
    forecast(ForecastSlice) -> ForecastAnswer = |engine, slice| engine.forecast(&slice);
    compare(ForecastRequest) -> Page = |engine, request| engine.compare(&request);

    /// What a member can be, and what can be said of one.
    party_options(RulesChoice) -> PartyOptions = |engine, rules| PartyOptions::under(engine.rules(&rules)?);
    party_form(Travel) -> PartyForm = |engine, travel| Ok(engine.party_file(&travel)?.form());
    /// The party file's text after a change.
    edit_party(PartyChange) -> String = |engine, PartyChange { travel, edit }| {
        engine.party_file(&travel)?.edited(&edit, travel.units)
    };
    party_summary(Travel) -> PartySummary = |engine, travel| engine.context(&travel)?.party_summary(&travel.orders);
    campaign_party(()) -> CampaignParty = |engine, ()| CampaignParty::of(&mut engine.campaign_mut()?.campaign);
    edit_campaign_party((PartyEdit, DistanceUnit)) -> Source = |engine, (edit, units)| {
        CampaignParty::edited(&mut engine.campaign_mut()?.campaign, &edit, units)
    };
    /// What was typed, with a unit after each bare number that needs one.
    with_units((TypedMeasure, DistanceUnit)) -> String = |_, (typed, units)| Ok(typed.completed(units));

    feats(RulesChoice) -> FeatList = |engine, rules| ask::feats(engine.rules(&rules)?);
    check(Attempt) -> Page = |engine, attempt| engine.check(&attempt);

    rulebook((RulesChoice, Topic)) -> Page = |engine, (rules, topic)| Ok(rulebook(engine.rules(&rules)?, &[topic]));
    /// House rules to start from, for a bundled game.
    starter_rules(RulesChoice) -> String = |engine, game| Ok(starter_rules(engine.rules(&game)?));
    /// What house rules change.
    house_rules(RulesChoice) -> Page = |engine, rules| Ok(house_rules_check(engine.rules(&rules)?));

    /// Opens a map from the files added since the last. If that fails, the open map stays.
    open_map(Opening) -> MapSummary = |engine, opening| {
        let open = OpenMap::new(&opening, std::mem::take(&mut engine.files))?;
        Ok(engine.open.insert(open).summary())
    };
    edit_map(MapEdit) -> Edited = |engine, edit| {
        let (open, draft) = engine.open()?.edited(edit)?;
        Ok(Edited { summary: engine.open.insert(open).summary(), draft })
    };
    /// The open map in Wayfare's own format.
    map_file(()) -> Source = |engine, ()| engine.open()?.file();
    marks(View) -> Vec<Mark> = |engine, view| Ok(engine.viewed(&view)?.marks(&view));
    /// The place or cell that a tap means.
    pick(Tap) -> Option<Site> = |engine, tap| Ok(engine.open()?.pick(tap));
    /// Where a name or label is.
    locate(String) -> Site = |engine, text| engine.open()?.locate(&text);
    /// The chief places whose names hold this text.
    suggest(String) -> Vec<Site> = |engine, text| Ok(engine.open()?.suggest(&text));
    /// All that lies under a tap in the editor.
    select(Tap) -> Vec<Selection> = |engine, tap| Ok(engine.open()?.editor().select(tap));

    /// The text of a new campaign on the open map.
    begin_campaign(NewCampaign) -> String = |engine, outset| engine.begin_campaign(outset);
    finished_steps(Source) -> String = |_, file| finished_steps(file);
    open_campaign(Source) -> () = |engine, file| engine.open_campaign(&file);
    play((Move, DistanceUnit)) -> Played = |engine, (asked, unit)| engine.campaign_mut()?.play(&asked, unit);
    play_view((Audience, DistanceUnit)) -> PlayView = |engine, (whose, unit)| engine.campaign()?.play_view(whose, unit);
    days_ahead((u32, DistanceUnit)) -> Worded<Vec<DayAhead>> = |engine, (days, unit)| engine.campaign_mut()?.ahead(days, unit);
    campaign_log((Audience, DistanceUnit)) -> String = |engine, (whose, unit)| Ok(engine.campaign()?.log(whose, unit));
    campaign_options(()) -> Options = |engine, ()| engine.campaign_mut()?.options();
    pick_in_play(Tap) -> Option<Site> = |engine, tap| Ok(engine.campaign()?.whole.pick(tap));
    suggest_in_play(String) -> Vec<Site> = |engine, text| Ok(engine.campaign()?.whole.suggest(&text));
}

/// The schemas of all that goes in and all that comes out, by name.
pub fn schemas() -> [(&'static str, Schema); 2] {
    let settings = SchemaSettings::draft07;
    [
        ("questions", settings().for_deserialize().into_generator().into_root_schema_for::<Questions>()),
        ("answers", settings().for_serialize().into_generator().into_root_schema_for::<Answers>()),
    ]
}

pub fn read<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| {
        // The position is in JSON that the user never saw.
        let position = format!(" at line {} column {}", error.line(), error.column());
        Problem::reworded(error.to_string().trim_end_matches(&position)).into()
    })
}

pub fn written(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every answer has a form in JSON")
}
