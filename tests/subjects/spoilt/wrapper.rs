//! This executable as a compiler: it runs another, and passes on what that produced, spoilt.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use serde::{Deserialize, Serialize};

use super::output::{Output, SHADER, Tool};
use super::{reference, table};
use crate::support::{PROGRAM, Project, Run};

/// rootsig passes its environment on to a compiler, so this variable can carry the [`Wrapper`].
const VARIABLE: &str = "SPOILT_COMPILER";

#[derive(Clone, Serialize, Deserialize)]
pub struct Wrapper {
    /// Only this tool's runs are changed.
    pub tool: Tool,
    /// The compiler inside. Without one, it is the reference.
    pub real: Option<PathBuf>,
    pub change: Option<Change>,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Change {
    /// Each signature, with the name of its spoiler. Any other is spared, so that rootsig's probes
    /// still find a working compiler.
    Spoil(Vec<(String, String)>),
    /// Replaces each text in every message.
    Reword(Vec<(String, String)>),
}

impl Wrapper {
    pub fn of_reference(tool: Tool) -> Self {
        Self { tool, real: None, change: None }
    }

    pub fn spoilt<'a>(&self, spoilers: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        Self { change: Some(Change::Spoil(owned(spoilers))), ..self.clone() }
    }

    pub fn reworded(&self, edits: &[(&str, &str)]) -> Self {
        Self { change: Some(Change::Reword(owned(edits.iter().copied()))), ..self.clone() }
    }

    /// Runs a command of rootsig's with this compiler. The arguments are split at spaces.
    pub fn run(&self, project: &Project, arguments: &str) -> Run {
        let flags: &[&str] = match self.tool {
            Tool::Dxc => &["--dxc"],
            Tool::Clang => &["--clang"],
            Tool::BackEnd => &["--back-end", "--clang"],
        };
        let mut command = project.command(PROGRAM);
        command.args(arguments.split_whitespace()).args(flags).arg(env::current_exe().unwrap());
        project.finish(command.env(VARIABLE, serde_json::to_string(self).unwrap()), b"")
    }

    /// Runs `rootsig test` on the project's corpus.
    pub fn test(&self, project: &Project, arguments: &str) -> Run {
        self.run(project, &format!("test --root . {arguments}"))
    }

    fn play(&self, arguments: &[String]) {
        let tool = match self.tool {
            // With `--back-end`, rootsig runs clang's front end alone too.
            Tool::BackEnd if !arguments.contains(&"-emit-obj".into()) => Tool::Clang,
            tool => tool,
        };
        let mut output = match &self.real {
            Some(real) => {
                Output::of_process(tool, Command::new(real).args(arguments).output().unwrap())
            }
            None => reference::run(tool, arguments),
        };
        if let Some(change) = &self.change
            && tool == self.tool
            && arguments != ["--version"]
        {
            change.apply(&mut output);
        }
        output.deliver();
    }
}

impl Change {
    fn apply(&self, output: &mut Output) {
        match self {
            Self::Spoil(spoilers) => spoil(spoilers, output),
            Self::Reword(edits) => {
                edits.iter().for_each(|(old, new)| output.replace_in_messages(old, new));
            }
        }
    }
}

/// Applies the spoiler whose signature is in this run's shader, if there is one.
fn spoil(spoilers: &[(String, String)], output: &mut Output) {
    let shader = fs::read_to_string(SHADER).unwrap();
    let is_in_shader = |(source, _): &(String, _)| shader.contains(&format!("\"{source}\""));
    let Some(index) = spoilers.iter().position(is_in_shader) else { return };
    let original = output.clone();
    (table::named(&spoilers[index].1).spoil)(output);
    if *output != original {
        let project = PathBuf::from(env::var_os("PROJECT").unwrap());
        fs::write(project.join(change_marker(index)), "").unwrap();
    }
}

/// The file that a wrapper leaves in the project once the spoiler at `index` has changed something.
pub fn change_marker(index: usize) -> String {
    format!("changed-{index}")
}

fn owned<'a>(pairs: impl IntoIterator<Item = (&'a str, &'a str)>) -> Vec<(String, String)> {
    pairs.into_iter().map(|(first, second)| (first.into(), second.into())).collect()
}

/// If this process was started as a wrapper, plays it and exits.
pub fn play_if_asked() {
    if let Ok(wrapper) = env::var(VARIABLE) {
        let wrapper: Wrapper = serde_json::from_str(&wrapper).unwrap();
        wrapper.play(&Vec::from_iter(env::args().skip(1)));
    }
}
