//! Pages, pictures and tutorials from the command line.

use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use crate::{MINI, Run, command, run};

const HARD: &str = include_str!("../puzzles/hyper-extreme.txt").split_at(81).0;

fn hyper(directory: &TempDir, arguments: &str) -> Run {
    let mut command = command(arguments);
    command.current_dir(directory);
    run(command, "")
}

fn with_puzzles() -> TempDir {
    let directory = tempdir().unwrap();
    fs::write(directory.path().join("one.txt"), MINI).unwrap();
    fs::write(directory.path().join("two.txt"), format!("{MINI}\n{HARD}\n")).unwrap();
    directory
}

fn assert_pictures_exist(markdown: &str, beside: &Path) {
    let links: Vec<_> =
        markdown.split("](").skip(1).filter_map(|rest| rest.split_once(')')).collect();
    assert!(!links.is_empty());
    assert!(links.iter().all(|(path, _)| beside.join(path).is_file()));
}

#[test]
fn text_is_the_default() {
    let directory = with_puzzles();
    assert!(hyper(&directory, "explain one.txt").stdout.starts_with("4×4 Sudoku\n"));
    assert!(!hyper(&directory, "hint one.txt").stdout.starts_with('{'));
    assert!(hyper(&directory, "techniques").stdout.starts_with("ID "));
    assert!(hyper(&directory, "techniques x-wing").stdout.starts_with("X-wing\n"));
}

#[test]
fn several_puzzles_are_parted_in_text_and_refused_in_one_document() {
    let directory = with_puzzles();
    for command in ["explain two.txt", "hint two.txt"] {
        assert!(hyper(&directory, command).stdout.contains(" Puzzle 2, line 2 "));
    }
    for command in ["explain two.txt --format html", "hint two.txt --format svg"] {
        let run = hyper(&directory, command);
        assert_eq!((run.status, run.stdout.as_str()), (2, ""));
        assert!(run.stderr.contains("shows one puzzle"));
    }
    assert!(hyper(&directory, "explain one.txt --format html").stdout.ends_with("</html>\n"));
    assert!(hyper(&directory, "hint one.txt --format svg").stdout.ends_with("</svg>\n"));
}

#[test]
fn printed_markdown_has_its_pictures_in_the_current_directory() {
    let directory = with_puzzles();
    let run = hyper(&directory, "explain one.txt --format markdown");
    assert_eq!(run.status, 0);
    assert!(run.stderr.contains("pictures in "));
    assert_pictures_exist(&run.stdout, directory.path());
}

#[test]
fn saved_tutorials_share_a_directory() {
    let directory = with_puzzles();
    assert_eq!(hyper(&directory, "explain two.txt --format markdown -o out").stdout, "");
    let out = directory.path().join("out");
    let paths = fs::read_dir(&out).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> = paths.filter(|path| path.is_file()).collect();
    assert_eq!(files.len(), 2);
    files.iter().for_each(|file| assert_pictures_exist(&fs::read_to_string(file).unwrap(), &out));
}

#[test]
fn an_output_that_cannot_be_used_is_an_error() {
    let directory = with_puzzles();
    let blocked = hyper(&directory, "explain one.txt --format markdown -o one.txt");
    assert!(blocked.status == 2 && blocked.stderr.contains("cannot write"));
    assert_eq!(hyper(&directory, "explain one.txt -o out").status, 2);
}

#[test]
fn a_stuck_solve_fails_in_every_format() {
    let directory = with_puzzles();
    for format in ["text", "html", "markdown"] {
        let command = format!("explain {HARD} --techniques full-house --no-fallback -f {format}");
        let run = hyper(&directory, &command);
        assert!(run.status == 1 && run.stdout.contains("Stuck after"), "{format}");
    }
}

#[test]
fn a_writer_chooses_the_title_the_steps_and_the_file() {
    let directory = with_puzzles();
    let run =
        hyper(&directory, "explain one.txt -f markdown -o out --name a --title Mine --steps 2-3");
    assert_eq!(run.status, 0);
    let markdown = fs::read_to_string(directory.path().join("out/a.md")).unwrap();
    assert!(markdown.starts_with("# Mine\n"));
    let steps: Vec<_> = markdown.lines().filter_map(|line| line.strip_prefix("## Step")).collect();
    assert!(steps.iter().all(|step| !step.starts_with(" 1") && !step.starts_with(" 4")));
    assert!(markdown.contains("Position reached") && !steps.is_empty());

    let beyond = hyper(&directory, "explain one.txt --steps 40");
    assert!(beyond.status == 2 && beyond.stderr.contains("has 12 steps"), "{}", beyond.stderr);
    assert_eq!(hyper(&directory, "explain two.txt -f markdown -o out --name b").status, 2);
}

#[test]
fn a_picture_is_the_bare_puzzle_or_one_step() {
    let directory = with_puzzles();
    assert!(!hyper(&directory, "explain one.txt -f svg").stdout.contains("Step"));
    let step = hyper(&directory, "explain one.txt -f svg --steps 2").stdout;
    assert!(step.contains("Step 2: ") && !step.contains("Step 1") && !step.contains("Step 3"));
}

#[test]
fn an_edited_tutorial_is_kept() {
    let directory = with_puzzles();
    let save = || hyper(&directory, "explain one.txt -f markdown -o . --name a.md").stderr;
    let read = |name| fs::read_to_string(directory.path().join(name)).unwrap();
    assert!(!save().contains(".bak") && !save().contains(".bak"));
    let fresh = read("a.md");
    for (edit, backup) in [("first edit", "a.md.1.bak"), ("second edit", "a.md.2.bak")] {
        fs::write(directory.path().join("a.md"), edit).unwrap();
        assert!(save().contains(backup));
        assert_eq!((read(backup).as_str(), read("a.md")), (edit, fresh.clone()));
    }
}

#[test]
fn a_lesson_is_saved_with_its_pictures() {
    let directory = with_puzzles();
    assert_eq!(hyper(&directory, "techniques x-wing -f markdown -o .").status, 0);
    let markdown = fs::read_to_string(directory.path().join("x-wing.md")).unwrap();
    assert_pictures_exist(&markdown, directory.path());
}
