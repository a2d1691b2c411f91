//! Reading and writing the user's files.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use wayfare::{Problem, Result, Source};
use wayfare_formats::MOST_BYTES;

/// The real path of each file that this command has read.
static INPUTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Whether a file that is written may take the place of another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Existing {
    Keep,
    Replace,
}

/// Stops one byte past the largest file that any reader takes, so that the reader can refuse it.
pub fn read(path: &Path) -> Result<Vec<u8>, Problem> {
    if let (Ok(mut inputs), Ok(path)) = (INPUTS.lock(), path.canonicalize()) {
        inputs.push(path);
    }
    File::open(path).and_then(|file| read_past(&file, MOST_BYTES)).map_err(|error| unreadable(path, &error))
}

/// Whether this command has read the file, under any name.
pub fn is_input(path: &Path) -> bool {
    path.canonicalize().is_ok_and(|path| INPUTS.lock().is_ok_and(|inputs| inputs.contains(&path)))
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
        return format!("cannot read {}: {}", path.display(), reason(error)).into();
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
    write(path, text.as_bytes(), Existing::Keep)
}

/// Writes a file whole or not at all: it has its name only once all of it is on the disk.
pub fn write(path: &Path, bytes: &[u8], existing: Existing) -> Result<()> {
    // To replace a link would leave the file that it leads to as it was.
    let real = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let folder = beside(&real, ".");
    let write = || {
        // Made as any other file is, since a temporary file's own mode lets only its owner read it.
        let mut draft =
            tempfile::Builder::new().prefix(".wayfare-").make_in(&folder, |path| File::create_new(path))?;
        draft.as_file_mut().write_all(bytes)?;
        if let Ok(old) = real.metadata() {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.as_file().sync_all()?;
        match existing {
            Existing::Keep => draft.persist_noclobber(&real),
            Existing::Replace => draft.persist(&real),
        }
        .map_err(io::Error::from)
    };
    write().map_err(|error| unwritable(path, &error))?;
    // Makes the name itself last, on those systems that can open a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

pub fn unwritable(path: &Path, error: &io::Error) -> Problem {
    match error.kind() {
        io::ErrorKind::AlreadyExists => {
            Problem::new(format!("{} exists already", path.display())).help("name another file")
        }
        _ => format!("cannot write {}: {}", path.display(), reason(error)).into(),
    }
}

/// What the system says, without its error number.
fn reason(error: &io::Error) -> String {
    error.to_string().split(" (os error").next().unwrap_or_default().to_owned()
}
