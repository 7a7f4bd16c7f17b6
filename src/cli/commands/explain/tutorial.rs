//! Puts a tutorial's files on the disk.

use std::path::Path;
use std::{fs, io};

use hyper_sudoku::render::Tutorial;

use crate::output::{Failure, Report};

/// Saves the pictures, and says where. Without a `directory`, the Markdown is in the report.
pub fn save(tutorial: Tutorial, directory: Option<&Path>) -> Result<Report, Failure> {
    let Tutorial { name, markdown, pictures, .. } = tutorial;
    let root = directory.unwrap_or(Path::new("."));
    let folder = root.join(name);
    fs::create_dir_all(&folder).map_err(|error| failure(&folder, &error))?;
    for picture in &pictures {
        write(&root.join(&picture.path), &picture.svg)?;
    }
    let saved = format!("{} pictures in {}", pictures.len(), folder.display());
    let (report, note) = if directory.is_some() {
        let file = folder.with_extension("md");
        write(&file, &markdown)?;
        (Report::default(), format!("saved {}, and {saved}", file.display()))
    } else {
        // The blank line parts this tutorial from the next.
        (
            Report::text(markdown + "\n"),
            format!("saved {saved}; keep the Markdown beside that folder"),
        )
    };
    Ok(Report { warning: Some(note), ..report })
}

fn write(path: &Path, text: &str) -> Result<(), Failure> {
    fs::write(path, text).map_err(|error| failure(path, &error))
}

fn failure(path: &Path, error: &io::Error) -> Failure {
    Failure::usage(format!("cannot write {}: {error}", path.display()))
}
