//! What is known of a script's variables at each line, without running it.
//!
//! A variable is known if one plain assignment decides its value. It is not after a branch that may
//! have set it, or where a loop or a jump may arrive with another value.

use std::collections::{HashMap, HashSet};

use crate::hlsl::invocation::build::unknown;

#[derive(Clone)]
struct Variable {
    /// `None` if it is not known.
    value: Option<String>,
    line: usize,
}

/// A part of a script that may not run, or that runs apart from the rest.
#[derive(Clone, Copy, PartialEq)]
pub enum Block {
    Branch,
    Loop,
    Function,
    /// What it sets is undone at its end.
    Subshell,
}

struct OpenBlock {
    kind: Block,
    /// What each variable that it sets was before it.
    before: HashMap<String, Option<Variable>>,
    outer_reentry: usize,
}

#[derive(Default)]
pub struct Variables {
    variables: HashMap<String, Variable>,
    blocks: Vec<OpenBlock>,
    /// The last line that seems to assign each variable.
    last_assignments: HashMap<String, usize>,
    /// The latest line that may be reached from further down.
    reentry: usize,
    /// The first line that may jump over others.
    first_jump: Option<usize>,
    /// Any call may change these.
    set_by_functions: HashSet<String>,
}

impl Variables {
    /// The working folder is followed as a variable. No script can spell this name.
    pub const FOLDER: &str = "=";

    pub fn expect_assignment(&mut self, name: String, line: usize) {
        self.last_assignments.insert(name, line);
    }

    /// The value, or a placeholder for `spelling`.
    pub fn expand(&self, name: &str, spelling: &str) -> String {
        self.get(name).unwrap_or_else(|| unknown::placeholder(spelling))
    }

    pub fn get(&self, name: &str) -> Option<String> {
        let line = self.variables.get(name).map_or(0, |variable| variable.line);
        let is_set_later = self.last_assignments.get(name).is_some_and(|last| *last > self.reentry);
        let may_be_skipped = self.first_jump.is_some_and(|jump| line > jump);
        if line < self.reentry && (is_set_later || may_be_skipped) {
            return None;
        }
        match self.variables.get(name) {
            Some(variable) => variable.value.clone(),
            None if name.is_empty() || name.contains(['=', '\0']) => None,
            None => std::env::var(name).ok(),
        }
    }

    /// Whether neither the script nor the environment has set it.
    pub fn is_unset(&self, name: &str) -> bool {
        let is_set_later = self.reentry > 0 && self.last_assignments.contains_key(name);
        !is_set_later && !self.variables.contains_key(name) && self.get(name).is_none()
    }

    pub fn set(&mut self, name: &str, value: Option<String>, line: usize) {
        let value = value.filter(|_| !self.set_by_functions.contains(name) || self.in_function());
        let old = self.variables.insert(name.into(), Variable { value, line });
        if let Some(block) = self.blocks.last_mut() {
            block.before.entry(name.into()).or_insert(old);
        }
    }

    pub fn is_set_in_block(&self, name: &str) -> bool {
        self.blocks.iter().any(|block| block.before.contains_key(name))
    }

    fn in_function(&self) -> bool {
        self.blocks.iter().any(|block| block.kind == Block::Function)
    }

    pub fn depth(&self) -> usize {
        self.blocks.len()
    }

    pub fn begin(&mut self, kind: Block, line: usize) {
        self.blocks.push(OpenBlock { kind, before: HashMap::new(), outer_reentry: self.reentry });
        if matches!(kind, Block::Loop | Block::Function) {
            self.reentry = line;
        }
    }

    pub fn end(&mut self, line: usize) {
        let Some(OpenBlock { kind, before, outer_reentry }) = self.blocks.pop() else { return };
        if matches!(kind, Block::Loop | Block::Function) {
            self.reentry = outer_reentry;
        }
        for (name, old) in before {
            let new = match old.clone() {
                Some(old) => self.variables.insert(name.clone(), old),
                None => self.variables.remove(&name),
            };
            let is_unchanged = old.zip(new).is_some_and(|(old, new)| old.value == new.value);
            if kind != Block::Subshell && !is_unchanged {
                self.set(&name, None, line);
                self.set_by_functions.extend((kind == Block::Function).then_some(name));
            }
        }
    }

    /// A `goto`, which may skip the lines after it.
    pub fn jump(&mut self, line: usize) {
        self.first_jump.get_or_insert(line);
    }

    /// A label, or the line after a call of one.
    pub fn arrive(&mut self, line: usize) {
        self.reentry = line;
    }
}
