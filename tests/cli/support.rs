//! A temporary folder to run the program in, and assertions on each run.

#[path = "support/containers.rs"]
pub mod containers;
#[cfg(windows)]
#[path = "support/windows.rs"]
mod windows;

use std::env;
use std::fmt::Debug;
use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};
use snapbox::IntoData;
use tempfile::TempDir;
use walkdir::WalkDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_rootsig");

/// A temporary working folder for the program, which is removed when this is dropped.
pub struct Project {
    folder: TempDir,
    /// The program's folder for temporary files. Every run must leave it empty, except that on
    /// Windows a failure's shader is kept there.
    scratch: TempDir,
}

impl Project {
    pub fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), scratch: TempDir::new().unwrap() }
    }

    /// A project of one file.
    pub fn with(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let project = Self::new();
        project.write(name, contents);
        project
    }

    /// A copy of a folder in `tests/data`.
    pub fn copy_of(name: &str) -> Self {
        let (project, data) = (Self::new(), Path::new("tests/data").join(name));
        for entry in WalkDir::new(&data) {
            let path = entry.unwrap().into_path();
            if path.is_file() {
                let relative = path.strip_prefix(&data).unwrap().to_str().unwrap();
                project.write(relative, fs::read(&path).unwrap());
            }
        }
        project
    }

    /// A blessed corpus of two cases, `ok/cbv` and `err/twice`.
    pub fn blessed() -> Self {
        let project = Self::new();
        project.case("ok/cbv", "CBV(b1)", "{dxc: accepted, clang: accepted}");
        let expect = "{dxc: {code: 4613}, clang: {message: same parameter}}";
        project.case("err/twice", "RootFlags(0), RootFlags(0)", expect);
        project.run(&["bless"]).exits(0);
        project
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    pub fn remove(&self, name: &str) {
        fs::remove_file(self.path(name)).unwrap();
    }

    #[track_caller]
    pub fn replace(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert!(text.contains(old), "no `{old}` in {name}:\n{text}");
        self.write(name, text.replace(old, new));
    }

    /// Writes a case. `expect` is YAML on one line.
    pub fn case(&self, name: &str, source: &str, expect: &str) {
        let text = format!("about: A case.\nsource: {}\nexpect: {expect}\n", json!(source));
        self.write(&format!("corpus/{name}.yaml"), text);
    }

    /// Writes a case for a whole shader of one line, which clang must accept.
    pub fn shader_case(&self, name: &str, hlsl: &str, profile: &str) {
        let case = format!(
            "about: A case.\nhlsl: '{hlsl}'\nargs: -T {profile}\nexpect: {{clang: accepted}}\n"
        );
        self.write(&format!("corpus/{name}.yaml"), case);
    }

    /// Runs the program in this project.
    pub fn run(&self, arguments: &[&str]) -> Run {
        self.run_with_input(arguments, "")
    }

    pub fn run_with_input(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
        self.finish(self.command(PROGRAM).args(arguments), input.as_ref())
    }

    /// A command that runs in this project. Adjust it, and give it to [`Self::finish`].
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.folder.path()).env_remove("CLICOLOR_FORCE");
        command.env("ROOTSIG", PROGRAM).env("PROJECT", self.folder.path());
        command.env("PATH", path_with_program());
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.scratch.path())));
        command
    }

    /// Runs the program. The arguments are split at spaces, with no quoting.
    pub fn run_line(&self, arguments: &str) -> Run {
        self.run(&arguments.split_whitespace().collect::<Vec<_>>())
    }

    /// Runs `rootsig check`. The arguments are split at spaces, with no quoting.
    pub fn check(&self, arguments: &str) -> Run {
        self.run_line(&format!("check {arguments}"))
    }

    /// Runs `rootsig test` on this project's corpus.
    pub fn test(&self, arguments: &[&str]) -> Run {
        self.run(&[&["test", "--root", "."], arguments].concat())
    }

    /// Runs a script in which `$ROOTSIG` is the program.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Run {
        self.finish(self.command("sh").args(["-c", script]), b"")
    }

    /// Runs a line as if it were typed into cmd.
    #[cfg(windows)]
    pub fn shell(&self, line: &str) -> Run {
        use std::os::windows::process::CommandExt;
        self.finish(self.command("cmd").raw_arg(format!("/d /s /c \"{line}\"")), b"")
    }

    pub fn make_read_only(&self, name: &str) {
        let mut permissions = fs::metadata(self.path(name)).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(self.path(name), permissions).unwrap();
    }

    /// Runs the program, on Unix with a cap on its memory and its processor time.
    pub fn run_capped(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
        if !cfg!(unix) {
            return self.run_with_input(arguments, input);
        }
        let script = r#"ulimit -v 1000000 2>/dev/null; ulimit -t 30; exec "$ROOTSIG" "$@""#;
        let mut command = self.command("sh");
        // Each thread reserves address space, so their number must not follow the machine's.
        command.args(["-c", script, "sh"]).args(arguments).env("RAYON_NUM_THREADS", "2");
        self.finish(&mut command, input.as_ref())
    }

    /// Writes an executable `sh` script.
    #[cfg(unix)]
    pub fn script(&self, name: &str, body: &str) {
        // If we wrote it, another test's child could inherit the open file and make it "busy".
        let mut command = self.command("sh");
        command.args(["-c", r#"cat > "$0" && chmod +x "$0""#, name]);
        self.finish(&mut command, format!("#!/bin/sh\n{body}\n").as_bytes()).exits(0);
    }

    /// Runs a command to its end, and checks what must hold in every test: the program does not
    /// panic, print control characters or leave temporary files.
    pub fn finish(&self, command: &mut Command, input: &[u8]) -> Run {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(input).and_then(|()| stdin.rewind()).unwrap();
        let output = command.stdin(stdin).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        let run = Run { code: output.status.code(), stdout, stderr };
        assert!(!run.text().contains(|it: char| it.is_control() && it != '\n'), "{run:?}");
        let left = self.temporary_files();
        assert!(left.is_empty(), "{left:?} left by {run:?}");
        run.lacks("panicked")
    }

    fn temporary_files(&self) -> Vec<PathBuf> {
        let paths = self.scratch.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
        #[cfg(windows)]
        let paths = paths.filter(|path| !windows::holds_only_kept_shaders(path));
        paths.collect()
    }
}

/// A finished run. Each assertion returns it, so that they chain: `run.exits(1).says("error")`.
#[derive(Debug)]
pub struct Run {
    /// `None` if a signal ended it.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    fn text(&self) -> String {
        format!("{}{}", self.stdout, self.stderr)
    }

    #[track_caller]
    fn expect(self, holds: bool, what: &str, wanted: impl Debug) -> Self {
        assert!(holds, "wanted {what} {wanted:?}; got status {:?}:\n{}", self.code, self.text());
        self
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        let holds = self.code == Some(code);
        self.expect(holds, "status", code)
    }

    /// All that was printed, with a heading before standard error if there is any.
    pub fn transcript(&self) -> String {
        let heading = if self.stderr.is_empty() { "" } else { "--- stderr\n" };
        format!("{}{heading}{}", self.stdout, self.stderr)
    }

    /// Asserts that the [transcript](Self::transcript) matches a snapshot.
    #[track_caller]
    pub fn prints(self, snapshot: impl IntoData) -> Self {
        let version = concat!("rootsig ", env!("CARGO_PKG_VERSION"), ", as");
        let transcript = self.transcript().replace(version, "rootsig [VERSION], as");
        assert_snapshot(with_posix_commands(&transcript), snapshot);
        self
    }

    /// The first line of each failure of `rootsig test`, and the totals. For a snapshot of many runs.
    pub fn failures_and_totals(&self) -> String {
        let failures = self.stdout.lines().filter(|line| line.starts_with("FAILED "));
        failures.chain(self.stdout.lines().last()).flat_map(|line| [line, "\n"]).collect()
    }

    /// Asserts that either stream contains the text.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        let holds = self.text().contains(text);
        self.expect(holds, "the text", text)
    }

    /// Asserts that neither stream contains the text.
    #[track_caller]
    pub fn lacks(self, text: &str) -> Self {
        let holds = !self.text().contains(text);
        self.expect(holds, "no", text)
    }

    pub fn json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// For `--exec`: the reference as `compiler`, in a process of its own.
pub fn serving(compiler: &str) -> String {
    format!("rootsig serve --compiler {compiler}")
}

/// Spells the commands in a transcript as they are printed on Unix, which is how snapshots have them.
pub fn with_posix_commands(transcript: &str) -> String {
    #[cfg(windows)]
    let transcript = windows::respell_commands(transcript);
    transcript.to_owned()
}

/// With the program first on `PATH`, commands and snapshots need not contain its location.
fn path_with_program() -> std::ffi::OsString {
    let folder = Path::new(PROGRAM).parent().unwrap().to_owned();
    let path = env::var_os("PATH").unwrap_or_default();
    env::join_paths([folder].into_iter().chain(env::split_paths(&path))).unwrap()
}

/// `SNAPSHOTS=overwrite cargo test` rewrites the snapshots. In one, `[..]` matches any text on a
/// line and `...` any lines.
#[track_caller]
pub fn assert_snapshot(actual: impl IntoData, snapshot: impl IntoData) {
    snapbox::Assert::new().action_env("SNAPSHOTS").normalize_paths(false).eq(actual, snapshot);
}
