//! Reading and writing the user's files.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use wayfare::{Problem, Result, Source};
use wayfare_formats::MOST_BYTES;

/// Stops one byte past the largest file that any reader takes, so that the reader can refuse it.
pub fn read(path: &Path) -> Result<Vec<u8>, Problem> {
    File::open(path).and_then(|file| read_past(&file, MOST_BYTES)).map_err(|error| unreadable(path, &error))
}

/// All of a file, or one byte more than `limit`.
pub fn read_past(file: &File, limit: usize) -> io::Result<Vec<u8>> {
    let most = limit as u64 + 1;
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(most) as usize);
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_text(path: &Path) -> Result<Source, Problem> {
    wayfare_formats::text(&path.to_string_lossy(), &read(path)?)
}

pub fn unreadable(path: &Path, error: &io::Error) -> Problem {
    if error.kind() != io::ErrorKind::NotFound {
        return format!("cannot read {}: {error}", path.display()).into();
    }
    let beside = std::fs::read_dir(beside(path, ".")).into_iter().flatten().flatten();
    let names: Vec<_> = beside.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
    let typed = path.file_name().unwrap_or_default().to_string_lossy();
    let nearest = wayfare::spelling::nearest(&typed, names.iter().map(String::as_str));
    Problem {
        help: nearest.map(|name| format!("did you mean `{name}`?")),
        ..format!("there is no file {}", path.display()).into()
    }
}

/// Where `name` is, if the file at `path` names it.
pub fn beside(path: &Path, name: &str) -> PathBuf {
    path.parent().unwrap_or(Path::new("")).join(name)
}

/// Whether an option's value names a file, and not something bundled or typed out.
pub fn is_named(value: &str) -> bool {
    let is_extension =
        |ending: &OsStr| ending.to_string_lossy().chars().all(char::is_alphabetic) && !ending.is_empty();
    Path::new(value).extension().is_some_and(is_extension) || Path::new(value).is_file()
}

/// The text of the file that an option's value names, if it names one.
pub fn read_if_named(value: &str) -> Result<Option<Source>, Problem> {
    is_named(value).then(|| read_text(Path::new(value))).transpose()
}

/// Writes a file that must not exist yet.
pub fn create(path: &Path, text: &str) -> Result<()> {
    let written = File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
    Ok(written.map_err(|error| unwritable(path, &error))?)
}

pub fn unwritable(path: &Path, error: &io::Error) -> Problem {
    match error.kind() {
        io::ErrorKind::AlreadyExists => {
            Problem::new(format!("{} exists already", path.display())).help("name another file")
        }
        _ => format!("cannot write {}: {error}", path.display()).into(),
    }
}
