//! What is known of a script's variables at each line, without running it.
//!
//! A variable is known if one plain assignment decides its value. It is not after a branch that may
//! have set it, or where a loop or a jump may arrive with another value.

use std::collections::{HashMap, HashSet};

use regex::regex;

use crate::builds::programs::{self, Held};
use crate::builds::unknown;

/// An array is kept as one value, with this after each element.
pub const END_OF_ELEMENT: char = '\r';

#[derive(Clone)]
struct Variable {
    /// `None` if it is not known.
    value: Option<String>,
    line: usize,
}

/// A part of a script. Its kind decides what becomes of its assignments when it ends.
#[derive(Clone, Copy, PartialEq)]
pub enum Block {
    /// It may not run.
    Branch,
    /// It is sure to run.
    Taken,
    Loop,
    Function,
    /// What it sets has no effect after it, as in a subshell or a branch that is not taken.
    Discarded,
    /// From `setlocal` to `endlocal`, which undoes what it set.
    Local,
}

struct OpenBlock {
    kind: Block,
    /// What each variable that it sets was before it.
    before: HashMap<String, Option<Variable>>,
    outer_repeat_start: usize,
}

#[derive(Default)]
pub struct Variables {
    variables: HashMap<String, Variable>,
    blocks: Vec<OpenBlock>,
    /// The last line that seems to assign each variable.
    last_assignments: HashMap<String, usize>,
    /// The latest line that may run after lines further down, as the top of a loop does.
    repeat_start: usize,
    /// Any call may change these.
    set_by_functions: HashSet<String>,
    /// A script that we cannot read has been called, and may have set anything.
    is_environment_unknown: bool,
    /// The variables that have held a compiler.
    compilers: HashMap<String, Held>,
}

impl Variables {
    /// The working folder is followed as a variable. No script can spell this name.
    pub const FOLDER: &str = "=";
    /// What `cd -` returns to.
    pub const PREVIOUS_FOLDER: &str = "=-";

    pub fn expect_assignment(&mut self, name: String, line: usize) {
        self.last_assignments.insert(name, line);
    }

    /// The value, or a placeholder for `spelling`.
    pub fn expand(&self, name: &str, spelling: &str) -> String {
        self.get(name).unwrap_or_else(|| unknown::placeholder(spelling))
    }

    pub fn get(&self, name: &str) -> Option<String> {
        let line = self.variables.get(name).map_or(0, |variable| variable.line);
        let is_set_later =
            self.last_assignments.get(name).is_some_and(|last| *last > self.repeat_start);
        if line < self.repeat_start && is_set_later {
            return None;
        }
        match self.variables.get(name) {
            Some(variable) => variable.value.clone(),
            None if name.is_empty() || name.contains(['=', '\0']) => None,
            None if self.is_environment_unknown => None,
            None => std::env::var(name).ok(),
        }
    }

    /// Whether neither the script nor the environment has set it.
    pub fn is_unset(&self, name: &str) -> bool {
        let is_set_later = self.repeat_start > 0 && self.last_assignments.contains_key(name);
        let may_be_set = is_set_later || self.is_environment_unknown;
        !may_be_set && !self.variables.contains_key(name) && self.get(name).is_none()
    }

    /// Whether it is unset or empty. `None` if that is not known.
    pub fn is_empty(&self, name: &str) -> Option<bool> {
        match self.get(name) {
            Some(value) if unknown::is_in(&value) => {
                let may_be_empty =
                    unknown::remove(&value).is_empty() || value.contains(EITHER_FLAGS);
                if may_be_empty { None } else { Some(false) }
            }
            Some(value) => Some(value.is_empty()),
            None => self.is_unset(name).then_some(true),
        }
    }

    pub fn set(&mut self, name: &str, value: Option<String>, line: usize) {
        if let Some(value) = &value {
            self.note_compiler(name, value);
        }
        let value = value.filter(|_| !self.set_by_functions.contains(name) || self.in_function());
        let old = self.variables.insert(name.into(), Variable { value, line });
        if let Some(block) = self.blocks.last_mut() {
            block.before.entry(name.into()).or_insert(old);
        }
    }

    /// Remembers that the variable has held a compiler, if `value` starts one.
    pub fn note_compiler(&mut self, name: &str, value: &str) {
        if let Some(held) = programs::compiler_in_variable(value) {
            let most = self.compilers.entry(name.to_uppercase()).or_insert(held);
            *most = held.max(*most);
        }
    }

    pub fn held_compiler(&self, name: &str) -> Option<Held> {
        self.compilers.get(&name.to_uppercase()).copied()
    }

    pub fn is_set_in_block(&self, name: &str) -> bool {
        self.blocks
            .iter()
            .any(|block| block.kind != Block::Local && block.before.contains_key(name))
    }

    pub fn innermost_block(&self) -> Option<Block> {
        self.blocks.last().map(|block| block.kind)
    }

    fn in_function(&self) -> bool {
        self.blocks.iter().any(|block| block.kind == Block::Function)
    }

    pub fn depth(&self) -> usize {
        self.blocks.len()
    }

    pub fn begin(&mut self, kind: Block, line: usize) {
        self.blocks.push(OpenBlock {
            kind,
            before: HashMap::new(),
            outer_repeat_start: self.repeat_start,
        });
        if matches!(kind, Block::Loop | Block::Function) {
            self.repeat_start = line;
        }
    }

    pub fn end(&mut self, line: usize) {
        let Some(OpenBlock { kind, before, outer_repeat_start }) = self.blocks.pop() else {
            return;
        };
        if matches!(kind, Block::Loop | Block::Function) {
            self.repeat_start = outer_repeat_start;
        }
        for (name, old) in before {
            let new = match old.clone() {
                Some(old) => self.variables.insert(name.clone(), old),
                None => self.variables.remove(&name),
            };
            let new = new.and_then(|new| new.value);
            match kind {
                Block::Discarded => {}
                Block::Taken => self.set(&name, new, line),
                Block::Local => self.set(&name, old.and_then(|old| old.value), line),
                _ if old.is_some_and(|old| old.value == new) => {}
                Block::Branch => {
                    let old = self.get(&name).or_else(|| self.is_unset(&name).then(String::new));
                    let either = old.zip(new).and_then(|(old, new)| either_of(&name, old, &new));
                    self.set(&name, either, line);
                }
                Block::Loop => self.set(&name, None, line),
                Block::Function => {
                    self.set(&name, None, line);
                    self.set_by_functions.insert(name);
                }
            }
        }
    }

    /// Forgets what was set after line `jump`, from which a jump leads to this line. Returns how
    /// many variables were looked at.
    pub fn forget_since(&mut self, jump: usize, line: usize) -> usize {
        let skipped = self.variables.iter().filter(|(_, it)| it.line > jump && it.value.is_some());
        for name in skipped.map(|(name, _)| name.clone()).collect::<Vec<_>>() {
            self.set(&name, None, line);
        }
        self.variables.len()
    }

    /// Forgets all but the working folder. Returns how many variables were looked at.
    pub fn forget_all(&mut self, line: usize) -> usize {
        let (folder, count) = (self.get(Self::FOLDER), self.forget_since(0, line));
        self.set(Self::FOLDER, folder, line);
        self.is_environment_unknown = true;
        count
    }

    /// Lines further down may have run before this one, as at a label that they jump back to.
    pub fn may_repeat_from(&mut self, line: usize) {
        self.repeat_start = line;
    }
}

/// Starts an option that stands for any of those which [`either_of`] disregards.
const EITHER_FLAGS: &str = "-Z*";

/// One value that serves for both, if they differ only in flags that cannot affect a signature, as
/// those of a debug and a release build often do.
fn either_of(name: &str, old: String, new: &str) -> Option<String> {
    let harmless =
        regex!(r"^[-/](?:O[0-3d]|Z[a-z]{1,2}|Z\*.*|Q[a-z]+_\w+|WX|G[ei]s|Gf[ap]|nologo)$");
    let is_relevant = |word: &&str| !harmless.is_match(word);
    let [left, right] = [&old, new].map(|value| value.split_whitespace().filter(is_relevant));
    let is_same = left.eq(right) && old.split_whitespace().ne(new.split_whitespace());
    let flags = format!("{EITHER_FLAGS}{}", unknown::placeholder(name));
    is_same.then(|| match new.ends_with(END_OF_ELEMENT) {
        true => format!("{old}{flags}{END_OF_ELEMENT}"),
        false => format!("{old} {flags}").trim_start().into(),
    })
}
