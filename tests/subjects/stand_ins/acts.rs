//! The things that a stand-in can be told to do.

use std::fs::{self, File};
use std::io::{self, Write};
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use serde::{Deserialize, Serialize};

use super::{arguments, in_project, record_run};

/// How rootsig describes the end of a process after [`Act::Crash`].
pub const CRASH: &str =
    if cfg!(unix) { "signal 9 (SIGKILL)" } else { "exception 0xC0000005 (access violation)" };
/// How rootsig describes the end of a process after [`Act::Abort`].
pub const ABORT: &str = if cfg!(unix) {
    "signal 6 (SIGABRT)"
} else {
    "exception 0x80000003 (breakpoint, as after a failed assertion)"
};

/// The argument that makes this executable a lingering child, as [`Act::LeaveChild`] starts.
pub const LINGER: &str = "--linger";
/// A lingering child keeps this file locked for as long as it lives.
pub const LOCK: &str = "child.lock";
/// It writes this file once it has the lock.
pub const STARTED: &str = "child-started";
/// It writes this file if nothing kills it.
pub const SURVIVED: &str = "child-survived";

#[derive(Clone, Serialize, Deserialize)]
pub enum Act {
    Print(Vec<u8>),
    PrintError(String),
    /// Prints each argument in angle brackets.
    PrintArguments,
    /// Prints the file that the last argument names, or standard input if that is `-`.
    PrintSource,
    /// Prints this header from the folder that `-I` names.
    PrintHeader(String),
    FloodOutput,
    FloodErrors,
    /// Makes an empty file in the working folder.
    Touch(String),
    /// Records the arguments, and copies this file of the project to where `-Fo` says.
    Compile(String),
    Exit(u32),
    Crash,
    Abort,
    /// Waits for ten minutes, and uses no processor time.
    Sleep,
    /// Loops for ever, as a compiler that hangs does.
    Spin,
    /// Starts a child that keeps the output pipes open, and does not wait for it to end.
    LeaveChild,
    /// Sends the named signal to rootsig.
    #[cfg(unix)]
    SignalParent(String),
}

impl Act {
    pub fn print_line(line: &str) -> Self {
        Self::Print(format!("{line}\n").into())
    }

    pub fn perform(&self) {
        match self {
            Self::Print(bytes) => print(bytes),
            Self::PrintError(text) => io::stderr().write_all(text.as_bytes()).unwrap(),
            Self::PrintArguments => println!("<{}>", arguments().join("><")),
            Self::PrintSource => match arguments().last().unwrap().as_str() {
                "-" => print(io::read_to_string(io::stdin()).unwrap().as_bytes()),
                path => print(&fs::read(path).unwrap()),
            },
            Self::PrintHeader(name) => {
                let arguments = arguments();
                let folder = arguments.iter().find_map(|it| it.strip_prefix("-I")).unwrap();
                print(&fs::read(format!("{folder}/{name}")).unwrap());
            }
            Self::FloodOutput => flood(io::stdout(), b"\0"),
            Self::FloodErrors => flood(io::stderr(), b"y\n"),
            Self::Touch(name) => fs::write(name, "").unwrap(),
            Self::Compile(name) => {
                let arguments = arguments();
                record_run(&format!("{}\n", arguments.join(" ")));
                let output = arguments.iter().skip_while(|it| *it != "-Fo").nth(1).unwrap();
                fs::copy(in_project(name), output).unwrap();
            }
            Self::Exit(code) => process::exit(code.cast_signed()),
            Self::Crash if cfg!(unix) => signal("KILL", process::id()),
            Self::Abort if cfg!(unix) => process::abort(),
            // On Windows, a parent sees only the code, and a real exception could open a debugger's window.
            Self::Crash => Self::Exit(0xc000_0005).perform(),
            Self::Abort => Self::Exit(0x8000_0003).perform(),
            Self::Sleep => thread::sleep(Duration::from_secs(600)),
            Self::Spin => loop {
                std::hint::spin_loop();
            },
            Self::LeaveChild => leave_child(),
            #[cfg(unix)]
            Self::SignalParent(name) => signal(name, std::os::unix::process::parent_id()),
        }
    }
}

/// One write, so that rootsig reads it all at once.
fn print(bytes: &[u8]) {
    let mut out = io::stdout().lock();
    out.write_all(bytes).and_then(|()| out.flush()).unwrap();
}

fn flood(mut stream: impl Write, pattern: &[u8]) {
    let chunk = pattern.repeat(4096);
    while stream.write_all(&chunk).is_ok() {}
}

/// The standard library cannot send a signal.
fn signal(name: &str, process: u32) {
    Command::new("sh").args(["-c", &format!("kill -{name} {process}")]).status().unwrap();
}

fn leave_child() {
    let mut command = Command::new(env::current_exe().unwrap());
    let mut child = command.arg(LINGER).stdin(Stdio::null()).spawn().unwrap();
    while !in_project(STARTED).exists() {
        assert_eq!(child.try_wait().unwrap(), None);
        thread::sleep(Duration::from_millis(10));
    }
    thread::spawn(move || child.wait());
}

pub fn linger() -> ! {
    let lock = File::create(in_project(LOCK)).unwrap();
    lock.lock().unwrap();
    fs::write(in_project(STARTED), "").unwrap();
    thread::sleep(Duration::from_secs(60));
    fs::write(in_project(SURVIVED), "").unwrap();
    process::exit(0);
}
