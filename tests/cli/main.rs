//! The command line, end to end.

mod batches;
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod convert;
mod docs;
mod documents;
#[cfg(all(unix, feature = "print"))]
mod files;
mod input;
#[cfg(feature = "languages")]
mod languages;
#[cfg(feature = "photo")]
mod pictures;
#[cfg(feature = "print")]
mod print;
#[cfg(feature = "languages")]
mod profiles;
mod publishing;
mod requests;
#[cfg(feature = "print")]
mod sheets;
mod suppliers;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

/// A 4×4 with notes in every empty cell. Those of r1c2 lack its 2.
const WRONG_NOTES: &str = r#"{"givens": "1.43342143122...", "id": 7,
    "notes": {"r1c2": [4], "r4c2": [1], "r4c3": [3], "r4c4": [4]}}"#;
const MINI: &str = "1.....2..3.....4";

struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Run {
    fn json(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// The binary, started from the project's root, with every stream piped.
fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hyper"));
    command.args(arguments.split(' ')).current_dir(env!("CARGO_MANIFEST_DIR"));
    command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run(mut command: Command, input: &str) -> Run {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    // The program may stop before it has read everything.
    let feeder = std::thread::spawn(move || drop(stdin.write_all(input.as_bytes())));
    let output = child.wait_with_output().unwrap();
    feeder.join().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

fn hyper(arguments: &str, input: &str) -> Run {
    run(command(arguments), input)
}
