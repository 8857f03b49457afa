//! What is known of a script's variables at each line, without running it.
//!
//! A variable is known if one plain assignment decides its value. It is unknown after a branch that
//! may have set it, or where a loop or a jump may arrive with another value.

use std::collections::{BTreeSet, HashMap, HashSet};

use anyhow::Result;
use regex::regex;

use crate::builds::budget::{Budget, ENTRY_SIZE, WORD_SIZE};
use crate::builds::programs::{self, CompilePrefix};
use crate::builds::unknown;
use crate::support::limits;

/// A branch or a loop affects the working folder as it does a variable, so it is tracked as one.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Name {
    Folder,
    Variable(String),
    /// What `cd -` returns to.
    PreviousFolder,
}

impl<T: AsRef<str>> From<T> for Name {
    fn from(name: T) -> Self {
        Self::Variable(name.as_ref().into())
    }
}

#[derive(Clone, PartialEq)]
pub enum Value {
    Text(String),
    Array(Vec<String>),
}

impl Value {
    /// An array gives each element with a space after it.
    pub fn text(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Array(elements) => elements.iter().flat_map(|it| [it, " "]).collect(),
        }
    }

    pub fn elements(&self) -> &[String] {
        match self {
            Self::Text(text) => std::slice::from_ref(text),
            Self::Array(elements) => elements,
        }
    }

    /// What a copy of it counts for in the budget.
    fn size(&self) -> usize {
        self.elements().iter().map(|element| WORD_SIZE + element.len()).sum()
    }

    /// The result of `+=`.
    pub fn append(self, added: Self) -> Self {
        match (self, added) {
            (Self::Text(text), Self::Text(added)) => Self::Text(text + &added),
            (Self::Array(mut elements), Self::Text(added)) if !elements.is_empty() => {
                elements[0] += &added;
                Self::Array(elements)
            }
            (old, added) => {
                let is_unset = old == Self::Text(String::new());
                Self::Array(
                    [if is_unset { &[] } else { old.elements() }, added.elements()].concat(),
                )
            }
        }
    }
}

#[derive(Clone)]
struct Variable {
    /// `None` if it is not known.
    value: Option<Value>,
    line: usize,
}

/// A part of a script. Its kind decides what becomes of its assignments when it ends.
#[derive(Clone, Copy, PartialEq)]
pub enum Block {
    /// A block that may not run, such as the body of an `if`.
    Branch,
    /// A block that is sure to run.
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
    before: HashMap<Name, Option<Variable>>,
    outer_repeat_start: usize,
}

#[derive(Default)]
pub struct Variables {
    /// The line on which the current command starts.
    pub line: usize,
    variables: HashMap<Name, Variable>,
    /// The variables with a known value, by the line that set them.
    known: BTreeSet<(usize, Name)>,
    blocks: Vec<OpenBlock>,
    /// The last line that seems to assign each variable.
    pub last_assignments: HashMap<Name, usize>,
    /// The top of the current loop or function, or the last label that is jumped back to. A value
    /// set above it is unknown if a line below it assigns the variable again.
    repeat_start: usize,
    /// The variables that a function sets. They stay unknown outside it, since calls are not
    /// followed.
    set_by_functions: HashSet<Name>,
    /// A script that we cannot read has been called, and may have set anything.
    is_environment_unknown: bool,
    /// The variables that have held a compiler.
    compilers: HashMap<String, CompilePrefix>,
    pub budget: Budget,
}

impl Variables {
    pub fn new(budget: Budget) -> Self {
        Self { budget, ..Self::default() }
    }

    /// The value, or a placeholder for `spelling`.
    pub fn expand(&self, name: impl Into<Name>, spelling: &str) -> Value {
        self.get(&name.into()).unwrap_or_else(|| Value::Text(unknown::placeholder(spelling)))
    }

    pub fn get(&self, name: &Name) -> Option<Value> {
        let line = self.variables.get(name).map_or(0, |variable| variable.line);
        let is_set_later =
            self.last_assignments.get(name).is_some_and(|last| *last > self.repeat_start);
        if line < self.repeat_start && is_set_later {
            return None;
        }
        match (self.variables.get(name), name) {
            (Some(variable), _) => variable.value.clone(),
            (None, Name::Variable(name)) if !self.is_environment_unknown => {
                std::env::var(name).ok().map(Value::Text)
            }
            (None, _) => None,
        }
    }

    /// Whether neither the script nor the environment has set it.
    pub fn is_unset(&self, name: &Name) -> bool {
        let is_set_later = self.repeat_start > 0 && self.last_assignments.contains_key(name);
        let may_be_set = is_set_later || self.is_environment_unknown;
        !may_be_set && !self.variables.contains_key(name) && self.get(name).is_none()
    }

    /// Whether it is unset or empty. `None` if that is not known.
    pub fn is_empty(&self, name: &Name) -> Option<bool> {
        let Some(value) = self.get(name) else { return self.is_unset(name).then_some(true) };
        let text = value.text();
        if !unknown::is_in(&text) {
            return Some(text.is_empty());
        }
        let is_certain = |word: &str| !is_harmless(word) && !unknown::remove(word).is_empty();
        let may_be_empty = unknown::remove(&text).is_empty()
            || (text.contains(ANY_HARMLESS_FLAGS) && !text.split_whitespace().any(is_certain));
        if may_be_empty { None } else { Some(false) }
    }

    pub fn set(&mut self, name: impl Into<Name>, value: Option<Value>) {
        let name = name.into();
        if let Some(value) = &value {
            self.note_compiler(&name, &value.text());
        }
        let in_function = || self.blocks.iter().any(|block| block.kind == Block::Function);
        let value = value.filter(|_| !self.set_by_functions.contains(&name) || in_function());
        let old = self.replace(&name, Some(Variable { value, line: self.line }));
        let is_new = old.is_none() && !self.last_assignments.contains_key(&name);
        if is_new {
            self.budget.spend(ENTRY_SIZE);
        }
        if let Some(block) = self.blocks.last_mut() {
            block.before.entry(name).or_insert(old);
        }
    }

    fn replace(&mut self, name: &Name, new: Option<Variable>) -> Option<Variable> {
        let old = self.variables.remove(name);
        if let Some(old) = &old {
            self.known.remove(&(old.line, name.clone()));
        }
        if let Some(new) = new {
            if new.value.is_some() {
                self.known.insert((new.line, name.clone()));
            }
            self.variables.insert(name.clone(), new);
        }
        old
    }

    /// Remembers that the variable has held a compiler, if `value` starts with one.
    pub fn note_compiler(&mut self, name: &Name, value: &str) {
        if let (Name::Variable(name), Some(prefix)) = (name, programs::compile_prefix(value)) {
            let most = self.compilers.entry(name.to_uppercase()).or_insert(prefix);
            *most = prefix.max(*most);
        }
    }

    pub fn compile_prefix(&self, name: &str) -> Option<CompilePrefix> {
        self.compilers.get(&name.to_uppercase()).copied()
    }

    pub fn is_array(&self, name: &Name) -> bool {
        matches!(self.variables.get(name), Some(Variable { value: Some(Value::Array(_)), .. }))
    }

    pub fn is_set_in_block(&self, name: &Name) -> bool {
        self.blocks.iter().any(|it| it.kind != Block::Local && it.before.contains_key(name))
    }

    pub fn innermost_block(&self) -> Option<Block> {
        self.blocks.last().map(|block| block.kind)
    }

    pub fn depth(&self) -> usize {
        self.blocks.len()
    }

    pub fn begin(&mut self, kind: Block) -> Result<()> {
        limits::SCRIPT_NESTING.check(self.depth() + 1)?;
        let outer_repeat_start = self.repeat_start;
        self.blocks.push(OpenBlock { kind, before: HashMap::new(), outer_repeat_start });
        if matches!(kind, Block::Loop | Block::Function) {
            self.may_repeat_from_here();
        }
        Ok(())
    }

    pub fn end(&mut self) {
        let Some(block) = self.blocks.pop() else { return };
        if matches!(block.kind, Block::Loop | Block::Function) {
            self.repeat_start = block.outer_repeat_start;
        }
        for (name, old) in block.before {
            let new = self.replace(&name, old.clone()).and_then(|new| new.value);
            let old_value = old.as_ref().and_then(|old| old.value.as_ref());
            self.budget.spend(old_value.into_iter().chain(&new).map(Value::size).sum());
            match block.kind {
                Block::Discarded => {}
                Block::Taken => self.set(name, new),
                Block::Local => self.set(name, old.and_then(|old| old.value)),
                _ if old.is_some_and(|old| old.value == new) => {}
                Block::Branch => {
                    let empty = self.is_unset(&name).then(|| Value::Text(String::new()));
                    let values = self.get(&name).or(empty).zip(new);
                    let either = values.and_then(|(old, new)| merge_branches(&name, old, &new));
                    self.set(name, either);
                }
                Block::Loop => self.set(name, None),
                Block::Function => {
                    self.set(name.clone(), None);
                    self.set_by_functions.insert(name);
                }
            }
        }
    }

    /// The innermost block has turned out to run in a subshell.
    pub fn discard_block(&mut self) {
        if let Some(block) = self.blocks.last_mut()
            && block.kind == Block::Taken
        {
            block.kind = Block::Discarded;
        }
    }

    pub fn end_blocks(&mut self, count: usize) {
        for _ in 0..count {
            self.end();
        }
    }

    /// Forgets what was set after line `jump`, since a jump from there to here skips it.
    pub fn forget_since(&mut self, jump: usize) -> Result<()> {
        let skipped = self.known.split_off(&(jump + 1, Name::Folder));
        self.budget.charge(ENTRY_SIZE * skipped.len())?;
        for (_, name) in skipped {
            self.set(name, None);
        }
        Ok(())
    }

    /// Forgets all but the working folder.
    pub fn forget_all(&mut self) -> Result<()> {
        let folder = self.get(&Name::Folder);
        self.forget_since(0)?;
        self.set(Name::Folder, folder);
        self.is_environment_unknown = true;
        Ok(())
    }

    /// Lines further down may have run before this one, as at a label that they jump back to.
    pub fn may_repeat_from_here(&mut self) {
        self.repeat_start = self.line;
    }
}

/// Starts a made-up switch, which compiles ignore, that stands for any harmless flags or none.
const ANY_HARMLESS_FLAGS: &str = "-Z*";

fn is_harmless(flag: &str) -> bool {
    regex!(r"^[-/](?:O[0-3d]|Z[a-z]{1,2}|Z\*.*|Q[a-z]+_\w+|WX|G[ei]s|Gf[ap]|nologo)$")
        .is_match(flag)
}

/// Merges the values from before and after a branch, if they differ only in flags that cannot
/// affect a signature: `-DA /Od /Zi` and `-DA /O3` give the first, and then [`ANY_HARMLESS_FLAGS`].
fn merge_branches(name: &Name, old: Value, new: &Value) -> Option<Value> {
    let Name::Variable(name) = name else { return None };
    let texts = [old.text(), new.text()];
    let [left, right] = texts.each_ref().map(|text| text.split_whitespace());
    let is_relevant = |word: &&str| !is_harmless(word);
    let is_alike = left.clone().filter(is_relevant).eq(right.clone().filter(is_relevant));
    let flags = format!("{ANY_HARMLESS_FLAGS}{}", unknown::placeholder(name));
    (is_alike && left.ne(right)).then(|| match (old, new) {
        (Value::Text(old), Value::Text(_)) => {
            Value::Text(format!("{old} {flags}").trim_start().into())
        }
        (old, _) => old.append(Value::Array(vec![flags])),
    })
}
