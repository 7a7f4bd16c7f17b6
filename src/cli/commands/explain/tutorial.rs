//! Puts a tutorial's files on the disk.

use std::path::{Path, PathBuf};
use std::{fs, io, process};

use hyper_sudoku::render::Tutorial;

use crate::output::{Failure, Report};

/// Saves the pictures, and says where. Without a `directory`, the Markdown is in the report.
/// With one, it is saved there as `file`, or else under the name of its pictures' folder.
pub fn save(
    tutorial: Tutorial,
    directory: Option<&Path>,
    file: Option<&str>,
) -> Result<Report, Failure> {
    let Tutorial { name, markdown, pictures, .. } = tutorial;
    let root = directory.unwrap_or(Path::new("."));
    let folder = root.join(&name);
    fs::create_dir_all(&folder).map_err(|error| failure(&folder, &error))?;
    let mut backups = Vec::new();
    for picture in &pictures {
        backups.extend(write(&root.join(&picture.path), &picture.svg)?);
    }
    let saved = format!("{} pictures in {}", pictures.len(), folder.display());
    let (report, mut note) = if directory.is_some() {
        let stem = file.map_or(name.as_str(), |file| file.strip_suffix(".md").unwrap_or(file));
        let file = root.join(format!("{stem}.md"));
        // The Markdown comes last, so that it never lacks its pictures.
        backups.extend(write(&file, &markdown)?);
        (Report::default(), format!("saved {}, and {saved}", file.display()))
    } else {
        // The blank line parts this tutorial from the next.
        let report = Report::text(markdown + "\n");
        (report, format!("saved {saved}; keep the Markdown beside that folder"))
    };
    for backup in backups {
        note += &format!("; what was there before is kept as {}", backup.display());
    }
    Ok(Report { warning: Some(note), ..report })
}

/// Writes a file whole or not at all. If one with other contents was there, its writer may have
/// edited it, so it is kept under the name that this returns.
fn write(path: &Path, text: &str) -> Result<Option<PathBuf>, Failure> {
    let with_ending = |ending: String| path.with_added_extension(ending);
    let draft = with_ending(format!("{}.tmp", process::id()));
    let replace = || -> io::Result<_> {
        let backup = match fs::read(path) {
            Ok(old) if old == text.as_bytes() => return Ok(None),
            Ok(_) => {
                (1..).map(|count| with_ending(format!("{count}.bak"))).find(|name| !name.exists())
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        fs::write(&draft, text)?;
        if let Some(backup) = &backup {
            fs::rename(path, backup)?;
        }
        fs::rename(&draft, path)?;
        Ok(backup)
    };
    replace().map_err(|error| {
        // There may be no draft to remove, and the first error is the one to report.
        let _ = fs::remove_file(&draft);
        failure(path, &error)
    })
}

fn failure(path: &Path, error: &io::Error) -> Failure {
    Failure::usage(format!("cannot write {}: {error}", path.display()))
}
