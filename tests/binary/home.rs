//! A scratch home folder to run the binary in.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

pub const BINARY: &str = env!("CARGO_BIN_EXE_pescamines");

/// A pick at the top left opens the left half; the rest takes a little thought.
pub const SMALL: &str = ".....*.\n.......\n.....*.\n*......\n";

pub struct Home(tempfile::TempDir);

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    /// A home that holds the board [`SMALL`] as `small.txt`.
    pub fn new() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        home.write("small.txt", SMALL);
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    /// All the environment that the binary gets.
    pub fn environment(&self) -> Vec<(&'static str, PathBuf)> {
        vec![
            ("HOME", self.path("")),
            ("APPDATA", self.path("appdata")),
            ("LANG", "en_US.UTF-8".into()),
            ("TERM", "xterm-256color".into()),
        ]
    }

    /// The binary, with arguments that are split at spaces.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(BINARY);
        command
            .args(args.split_whitespace())
            .current_dir(self.path(""))
            .env_clear()
            .envs(self.environment());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, args: &str) -> Run {
        self.pipe(args, "")
    }

    pub fn pipe(&self, args: &str, input: impl AsRef<[u8]>) -> Run {
        finish(&mut self.command(args), input.as_ref())
    }
}

pub fn finish(command: &mut Command, input: &[u8]) -> Run {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The program may end before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Run {
        code: output.status.code().unwrap(),
        out: text(&output.stdout),
        err: text(&output.stderr),
    }
}

impl Run {
    /// The standard output of a run that succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert!(self.code == 0 && self.err.is_empty(), "{self:?}");
        self.out
    }

    /// The lines of a successful run, as JSON.
    #[track_caller]
    pub fn json(self) -> Vec<serde_json::Value> {
        self.ok().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Asserts one line on standard error that has `cause`, and nothing else.
    #[track_caller]
    pub fn fails(&self, code: i32, cause: &str) {
        let is_one_line = self.err.lines().count() == 1 && !self.err.contains('\x1b');
        assert!(
            self.code == code && self.err.contains(cause) && is_one_line && self.out.is_empty(),
            "{self:?}"
        );
    }
}
