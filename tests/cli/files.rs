//! No command destroys a file, and none reads its own output.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use tempfile::TempDir;

use crate::{MINI, Run, command, run};

/// The flags with which each command saves a file, and that file.
const SAVERS: [(&str, &str); 2] = [
    ("print --output saved.pdf", "saved.pdf"),
    ("explain --format markdown --output . --name saved", "saved.md"),
];

struct Folder(TempDir);

impl Folder {
    fn with(name: &str, text: &str) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::write(folder.path(name), text).unwrap();
        folder
    }

    fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(name)).unwrap()).into()
    }

    fn file_count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = command(arguments);
        command.current_dir(&self.0);
        command
    }

    fn hyper(&self, arguments: &str) -> Run {
        run(self.command(arguments), MINI)
    }
}

#[test]
fn an_input_that_is_also_standard_output_is_refused() {
    let folder = Folder::with("list.txt", MINI);
    symlink("list.txt", folder.path("link.txt")).unwrap();
    for arguments in
        ["solve list.txt", "solve link.txt", "solve", "grade list.txt", "verify list.txt"]
    {
        let mut command = folder.command(arguments);
        command.stdin(File::open(folder.path("list.txt")).unwrap());
        command.stdout(File::options().append(true).open(folder.path("list.txt")).unwrap());
        let output = command.output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(String::from_utf8(output.stderr).unwrap().contains("goes to the input file"));
        assert_eq!(folder.text("list.txt"), MINI);
    }
}

#[test]
fn a_device_may_be_both_input_and_output() {
    let mut command = command("solve /dev/null");
    command.stdout(File::options().write(true).open("/dev/null").unwrap());
    let said = String::from_utf8(command.output().unwrap().stderr).unwrap();
    assert!(!said.contains("goes to the input file"), "{said}");
}

#[test]
fn the_input_is_never_saved_over() {
    for (saver, name) in SAVERS {
        let folder = Folder::with(name, MINI);
        fs::hard_link(folder.path(name), folder.path("list.txt")).unwrap();
        for input in [name, "list.txt"] {
            let run = folder.hyper(&format!("{saver} {input}"));
            assert!(run.status == 2 && run.stderr.contains("it is the input"), "{}", run.stderr);
        }
        assert_eq!((folder.text(name).as_str(), folder.file_count()), (MINI, 2));
    }
}

#[test]
fn a_read_only_file_is_left_alone() {
    for (saver, name) in SAVERS {
        let folder = Folder::with(name, "final");
        fs::set_permissions(folder.path(name), Permissions::from_mode(0o444)).unwrap();
        let run = folder.hyper(saver);
        assert!(run.status == 2 && run.stderr.contains("it is read-only"), "{}", run.stderr);
        assert_eq!((folder.text(name).as_str(), folder.file_count()), ("final", 1));
    }
}

#[test]
fn what_is_replaced_is_kept_and_stays_private() {
    for (saver, name) in SAVERS {
        let folder = Folder::with(name, "edited");
        fs::set_permissions(folder.path(name), Permissions::from_mode(0o600)).unwrap();
        let backup = format!("{name}.1.bak");
        assert!(folder.hyper(saver).stderr.contains(&backup));
        assert_eq!(folder.text(&backup), "edited");
        assert_ne!(folder.text(name), "edited");
        for file in [name, &backup] {
            assert_eq!(folder.path(file).metadata().unwrap().permissions().mode() & 0o777, 0o600);
        }
        assert!(!folder.hyper(saver).stderr.contains(".bak"), "the same result needs no backup");
    }
}

#[test]
fn links_are_written_through() {
    for (saver, name) in SAVERS {
        for target in ["real", "not-yet-there"] {
            let folder = Folder::with("real", "old");
            symlink(target, folder.path(name)).unwrap();
            assert_eq!(folder.hyper(saver).status, 0);
            assert!(folder.path(name).is_symlink() && folder.text(target).len() > 100);
        }
        let folder = Folder::with("real", "old");
        fs::hard_link(folder.path("real"), folder.path(name)).unwrap();
        assert_eq!(folder.hyper(saver).status, 0);
        assert_eq!(folder.text("real"), folder.text(name));
        assert_eq!(folder.text(&format!("{name}.1.bak")), "old");

        let folder = Folder::with("real", "old");
        symlink(name, folder.path(name)).unwrap();
        assert_eq!(folder.hyper(saver).status, 2, "a loop of links leads nowhere");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_run_that_is_killed_while_it_writes_leaves_all_as_it_was() {
    let folder = Folder::with("book.pdf", "old");
    // The limit on a file's size kills the program partway through the book.
    let script = format!(r#"ulimit -c 0; ulimit -f 1; exec "$0" print {MINI} --output book.pdf"#);
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_hyper")]).current_dir(&folder.0);
    assert!(!shell.output().unwrap().status.success());
    assert_eq!((folder.text("book.pdf").as_str(), folder.file_count()), ("old", 1));
}
