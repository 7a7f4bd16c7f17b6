//! Runs `page.test.js`: the HTML page in a real browser. It needs Node.js, and `chromium` on the
//! path or the program in `CHROMIUM`.

use std::process::Command;

fn npm(arguments: &str) {
    let status = Command::new("npm")
        .args(arguments.split(' '))
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/browser"))
        .env("HYPER", env!("CARGO_BIN_EXE_hyper"))
        .status()
        .expect("install Node.js and npm");
    assert!(status.success(), "npm {arguments} failed");
}

#[test]
fn the_page_works_in_a_browser() {
    npm("ci --no-audit --no-fund");
    npm("test");
}
