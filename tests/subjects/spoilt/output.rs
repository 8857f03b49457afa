//! What one run of a compiler produced, in a form that is easy to spoil.

use std::fmt::{self, Display};
use std::fs;

use rootsig::Severity;
use serde::{Deserialize, Serialize};

use crate::stand_ins::Act;

/// The names that rootsig gives to a compiler's input and output.
pub const SHADER: &str = "in.hlsl";
pub const CONTAINER: &str = "out.bin";

/// What DXC puts before each message about a signature's text.
pub const DXC_PREFIX: &str = "root signature error - ";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Tool {
    Dxc,
    /// clang, compiling to IR.
    Clang,
    /// clang, compiling to a container.
    BackEnd,
}

#[derive(Clone, PartialEq)]
pub struct Output {
    pub tool: Tool,
    /// The lines of standard error that belong to no message. rootsig's progress markers are here.
    pub warnings: String,
    pub messages: Vec<Message>,
    /// clang's IR.
    pub stdout: String,
    pub container: Option<Vec<u8>>,
    pub ending: Ending,
}

/// An error or a note.
#[derive(Clone, PartialEq)]
pub struct Message {
    pub place: Option<Place>,
    pub severity: Severity,
    pub text: String,
    /// The line of source and the caret that DXC prints after it.
    pub echo: String,
}

#[derive(Clone, PartialEq)]
pub struct Place {
    pub file: String,
    pub line: usize,
    pub column: usize,
    /// What clang underlines, such as `{1:22-1:27}:`.
    pub ranges: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exit(u32),
    Crash,
}

impl Tool {
    /// How it ends after an error.
    pub fn failure(self) -> Ending {
        match self {
            Self::Dxc => Ending::Exit(5),
            Self::Clang | Self::BackEnd => Ending::Exit(1),
        }
    }
}

impl Output {
    /// A run that succeeded, and produced nothing.
    pub fn new(tool: Tool) -> Self {
        Self {
            tool,
            warnings: String::new(),
            messages: Vec::new(),
            stdout: String::new(),
            container: None,
            ending: Ending::Exit(0),
        }
    }

    pub fn of_process(tool: Tool, process: std::process::Output) -> Self {
        let code = process.status.code();
        let mut output = Self {
            stdout: String::from_utf8(process.stdout).unwrap(),
            container: fs::read(CONTAINER).ok(),
            ending: code.map_or(Ending::Crash, |code| Ending::Exit(code.cast_unsigned())),
            ..Self::new(tool)
        };
        for line in String::from_utf8(process.stderr).unwrap().split_inclusive('\n') {
            match (Message::parse(line), output.messages.last_mut()) {
                (Some(message), _) => output.messages.push(message),
                (None, Some(last)) if !line.contains("warning: ") => last.echo += line,
                (None, _) => output.warnings += line,
            }
        }
        output
    }

    /// Writes and prints all of it as this process's own output, and then ends the process.
    pub fn deliver(self) {
        match self.container {
            Some(bytes) => fs::write(CONTAINER, bytes).unwrap(),
            None if fs::exists(CONTAINER).unwrap() => fs::remove_file(CONTAINER).unwrap(),
            None => {}
        }
        let messages: String = self.messages.iter().map(Message::to_string).collect();
        Act::PrintError(self.warnings + &messages).perform();
        Act::Print(self.stdout.into()).perform();
        match self.ending {
            Ending::Exit(code) => Act::Exit(code).perform(),
            Ending::Crash => Act::Crash.perform(),
        }
    }

    pub fn replace_in_messages(&mut self, old: &str, new: &str) {
        for message in &mut self.messages {
            message.text = message.text.replace(old, new);
        }
    }
}

impl Message {
    pub fn error(place: Option<Place>, text: impl Into<String>) -> Self {
        Self { place, severity: Severity::Error, text: text.into(), echo: String::new() }
    }

    fn parse(line: &str) -> Option<Self> {
        [Severity::Error, Severity::Note].into_iter().find_map(|severity| {
            let (place, text) = line.split_once(&format!("{severity}: "))?;
            Some(Self { severity, ..Self::error(Place::parse(place), text.trim_end()) })
        })
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { file, line, column, ranges }) = &self.place {
            write!(f, "{file}:{line}:{column}:{ranges} ")?;
        }
        write!(f, "{}: {}\n{}", self.severity, self.text, self.echo)
    }
}

impl Place {
    pub fn new(line: usize, column: usize) -> Self {
        Self { file: SHADER.into(), line, column, ranges: String::new() }
    }

    /// The place of a byte of the shader.
    pub fn of_offset(shader: &str, offset: usize) -> Self {
        let before = &shader.as_bytes()[..offset];
        let lines: Vec<_> = before.split(|byte| *byte == b'\n').collect();
        Self::new(lines.len(), lines[lines.len() - 1].len() + 1)
    }

    /// Where the shader of this run first has `text`.
    pub fn of(text: &str) -> Self {
        let shader = fs::read_to_string(SHADER).unwrap();
        Self::of_offset(&shader, shader.find(text).unwrap())
    }

    fn parse(text: &str) -> Option<Self> {
        let [file, line, column, ranges] = Vec::from_iter(text.trim_end().splitn(4, ':'))[..]
        else {
            return None;
        };
        let (line, column) = (line.parse().ok()?, column.parse().ok()?);
        Some(Self { file: file.into(), line, column, ranges: ranges.into() })
    }
}
