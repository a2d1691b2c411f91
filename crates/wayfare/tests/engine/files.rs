//! Every kind of file is read alike, however it was typed or pasted.

use wayfare::calendar::Calendar;
use wayfare::party::Party;
use wayfare::rules::Rules;
use wayfare::weather::Climate;
use wayfare::{Result, Source};

const SEASON: &str = "{ coldest = 40, warmest = 60, weather = { fair = 1 } }";

type Reader = fn(Source) -> Result<String>;

/// A file of each kind, and a reader that gives the name in it.
fn samples() -> [(String, Reader); 4] {
    let climate =
        ["spring", "summer", "autumn", "winter"].map(|name| format!("{name} = {SEASON}\n")).concat();
    let calendar =
        "months = [{ name = \"Thaw\", days = 9 }]\nseasons = [{ name = \"spring\", starts = \"1 Thaw\" }]";
    [
        ("name = \"Old One\" # a note\n[[member]]\n".to_owned(), |source| {
            Ok(Party::read(source)?.name().unwrap_or_default().to_owned())
        }),
        ("title = \"Old One\" # a note\nextends = \"5e\"\n".to_owned(), |source| {
            Ok(Rules::read(source, &mut |_, name| Err(name.into()))?.title.clone())
        }),
        (format!("name = \"Old One\" # a note\n{calendar}\n"), |source| {
            Ok(Calendar::read(&source)?.name().to_owned())
        }),
        (format!("name = \"Old One\" # a note\n{climate}"), |source| {
            Ok(Climate::read(&source)?.name().to_owned())
        }),
    ]
}

#[test]
fn a_pasted_file_reads_as_a_clean_one() {
    for (text, read) in samples() {
        let pasted = [
            text.replace('\n', "\r"),
            format!("\u{feff}```toml\r\n{}```", text.replace('\n', "\r\n")),
            text.replace(" = ", "\u{a0}=\u{a0}"),
            text.replace("\"Old One\"", "“Old One”"),
            text.replace("name =", "Name =").replace("title =", "TITLE ="),
        ];
        for text in pasted {
            assert_eq!(read(Source::new("own.toml", &text)), Ok("Old One".to_owned()), "{text}");
        }
    }
}

#[test]
fn what_is_in_quotes_is_left_as_it_is() {
    for (text, read) in samples() {
        let name = "“Old”\u{a0}```";
        assert_eq!(read(Source::new("own.toml", text.replace("Old One", name))), Ok(name.to_owned()));
    }
}

#[test]
fn an_empty_file_is_refused() {
    for (_, read) in samples() {
        assert!(read(Source::new("own.toml", "# to do\n")).is_err());
    }
}

#[test]
fn each_mistake_is_told_once() {
    let (text, read) = &samples()[3];
    let text = text.replacen("40", "\"cold\"", 1).replace("winter = { coldest", "winter = { coldst");
    let told =
        "own.toml:2:22: `cold` is not a number\nown.toml:5:12: unknown key `coldst`; did you mean `coldest`?";
    assert_eq!(read(Source::new("own.toml", text)).unwrap_err().to_string(), told);
}
