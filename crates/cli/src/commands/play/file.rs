//! A campaign on disk. It is made whole or not at all, and after that only added to, by one command at a time.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;

use wayfare::Result;
use wayfare::campaign::{Journal, Move, Outcome};
use wayfare_formats::campaign::open;
use wayfare_report::{Style, play, printable};

use crate::files;

pub fn read(path: &Path) -> Result<Journal> {
    let file = File::open(path).map_err(|error| files::unreadable(path, &error))?;
    // Where nothing can be locked, nothing is being written either.
    let _ = file.lock_shared();
    let journal = journal(path, &file)?;
    if let Some(warning) = journal.warning() {
        // Kept apart from the answer, which may be on its way to the players.
        let _ = writeln!(io::stderr(), "{}", printable(&play::sentence(&warning, Style::default())));
    }
    Ok(journal)
}

/// Makes a move, and has it safely on disk before saying that it is made.
pub fn play(path: &Path, asked: &Move) -> Result<Outcome> {
    let opened =
        File::options().read(true).write(true).open(path).and_then(|file| file.lock().map(|()| file));
    let mut file = opened.map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => files::unreadable(path, &error),
        _ => files::unwritable(path, &error),
    })?;
    let journal = journal(path, &file)?;
    let whole = journal.whole() as u64;
    let outcome = open(journal)?.play(asked)?;
    if let Some(addition) = &outcome.addition
        && let Err(error) = append(&mut file, whole, addition)
    {
        // Should this fail too, the torn line is passed over on reading.
        let _ = file.set_len(whole);
        return Err(files::unwritable(path, &error)
            .help("this step was not made; all before it are safe")
            .into());
    }
    Ok(outcome)
}

fn append(file: &mut File, at: u64, text: &str) -> io::Result<()> {
    file.set_len(at)?;
    file.seek(SeekFrom::Start(at))?;
    file.write_all(text.as_bytes())?;
    file.sync_all()
}

fn journal(path: &Path, file: &File) -> Result<Journal> {
    let bytes =
        files::read_past(file, Journal::MOST_BYTES).map_err(|error| files::unreadable(path, &error))?;
    Journal::read(&path.to_string_lossy(), &bytes)
}
