//! The HTML page in a real browser: `chromium` on the path, or the program in `CHROMIUM`.

use std::process::Command;
use std::{env, fs};

use hyper_sudoku::{Solver, render};

const PUZZLE: &str =
    ".8..7...92...1..5.............2..9.3.....4....9..3.......7..6.2.........8.3...5..";
const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
    --disable-background-networking --disable-component-update --user-data-dir=profile";

fn page() -> String {
    render::trace_html(&Solver::new().explain(&PUZZLE.parse().unwrap()).unwrap()).unwrap()
}

/// Opens `html` with `flags`. Gives what the browser printed, and the directory that it ran in.
fn open(html: &str, flags: &[&str]) -> (String, tempfile::TempDir) {
    let directory = tempfile::tempdir().unwrap();
    let file = directory.path().join("page.html");
    fs::write(&file, html).unwrap();
    let mut browser = Command::new(env::var_os("CHROMIUM").unwrap_or("chromium".into()));
    browser.current_dir(&directory).args(FLAGS.split_whitespace()).args(flags).arg(&file);
    // As root, Chromium starts only without its sandbox.
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::uid(&file.metadata().unwrap()) == 0 {
        browser.arg("--no-sandbox");
    }
    let output = browser.output().expect("install Chromium, or name it in CHROMIUM");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    (String::from_utf8(output.stdout).unwrap(), directory)
}

#[test]
fn the_page_steps_fits_a_phone_and_reads_without_scripts() {
    let page = page().replace('&', "&amp;").replace('"', "&quot;");
    // A headless window cannot be as narrow as a phone, but a frame can.
    let frame = |attributes| {
        format!(r#"<iframe {attributes} width=340 height=640 srcdoc="{page}"></iframe>"#)
    };
    let harness = format!(
        "<!DOCTYPE html><meta charset=utf-8>{}{}<script type=module>{}</script>",
        frame("id=scripted"),
        frame("id=unscripted sandbox=allow-same-origin"),
        include_str!("checks.js"),
    );
    let (dom, _) = open(&harness, &["--dump-dom"]);
    let verdict = dom.split_once("<body>").and_then(|(_, rest)| rest.split_once("</body>"));
    assert_eq!(verdict.map(|(verdict, _)| verdict), Some("passed"));
}

#[test]
fn printing_gives_every_chapter_and_not_just_the_current_one() {
    let page = page();
    let (_, directory) = open(&page, &["--print-to-pdf=page.pdf"]);
    let pdf = fs::read(directory.path().join("page.pdf")).unwrap();
    let sheets = String::from_utf8_lossy(&pdf).matches("/Type /Page\n").count();
    let chapters = page.matches("<section").count();
    assert!((chapters / 4..chapters).contains(&sheets), "{chapters} chapters on {sheets} sheets");
}
