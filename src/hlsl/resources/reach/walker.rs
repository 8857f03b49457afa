//! The state of one walk. Its methods for statements, expressions and calls are beside this file.

use std::collections::VecDeque;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::uses::{Object, Reached};
use crate::hlsl::preprocess::{Symbol, Token};
use crate::hlsl::resources::names::{Names, Unknown};
use crate::hlsl::resources::types::Type;
use crate::hlsl::syntax::{ScopeId, Variable};
use crate::support::limits;

pub type Walk<T = ()> = Result<T, Unknown>;

/// The work done for all the entry points of a shader, which may share most of their code.
#[derive(Default)]
pub struct Budget(usize);

/// What an expression or a variable is, as far as resources go.
#[derive(Clone)]
pub struct Value<'a> {
    pub ty: Type<'a>,
    /// The global that it is or is part of, if that is a resource or may hold some.
    pub object: Option<Object>,
}

impl Value<'_> {
    pub const UNKNOWN: Self = Self { ty: Type::UNKNOWN, object: None };
}

/// A function with the globals that it is called on. Each is walked once.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Call {
    pub function: usize,
    pub this: Option<Object>,
    pub arguments: Vec<Option<Object>>,
}

/// The function that is being walked.
pub struct Frame<'a> {
    pub scope: ScopeId,
    pub this: Option<Object>,
    /// For each name, its variables from the outermost block to the innermost.
    pub locals: FxHashMap<Symbol, Vec<Value<'a>>>,
    /// The names in the order of their declarations, so that a block can end those it made.
    pub declared: Vec<Symbol>,
}

impl<'a> Frame<'a> {
    pub fn new(scope: ScopeId, this: Option<Object>) -> Self {
        Self { scope, this, locals: FxHashMap::default(), declared: Vec::new() }
    }

    pub fn declare(&mut self, name: Symbol, value: Value<'a>) {
        self.locals.entry(name).or_default().push(value);
        self.declared.push(name);
    }

    pub fn local(&mut self, name: Symbol) -> Option<&mut Value<'a>> {
        self.locals.get_mut(&name)?.last_mut()
    }

    pub fn forget_since(&mut self, count: usize) {
        for name in self.declared.drain(count..) {
            self.locals.get_mut(&name).and_then(Vec::pop);
        }
    }
}

pub struct Walker<'n, 'a> {
    pub names: &'n Names<'a>,
    pub reached: Reached,
    pub frame: Frame<'a>,
    pub pending: VecDeque<Call>,
    pub seen_calls: FxHashSet<Call>,
    pub parameters: FxHashMap<usize, Rc<[Variable<'a>]>>,
    /// What each global variable that has been named stands for.
    pub globals: FxHashMap<usize, Value<'a>>,
    pub structs_in_use: FxHashSet<ScopeId>,
    /// The buffers that functions return, and a use of a counter that may be any of theirs.
    pub returned_buffers: Vec<Value<'a>>,
    pub untraced_counter: Option<Token>,
    depth: usize,
    budget: &'n mut Budget,
}

impl<'n, 'a> Walker<'n, 'a> {
    pub fn new(names: &'n Names<'a>, budget: &'n mut Budget) -> Self {
        Self {
            names,
            reached: Reached::default(),
            frame: Frame::new(ScopeId::GLOBAL, None),
            pending: VecDeque::new(),
            seen_calls: FxHashSet::default(),
            parameters: FxHashMap::default(),
            globals: FxHashMap::default(),
            structs_in_use: FxHashSet::default(),
            returned_buffers: Vec::new(),
            untraced_counter: None,
            depth: 0,
            budget,
        }
    }

    pub fn charge_budget(&mut self, work: usize, at: Token) -> Walk {
        self.budget.0 += work;
        limits::REACHED_TOKENS
            .check(self.budget.0)
            .map_err(|limit| Unknown { reason: format!("it is {limit}"), at })
    }

    /// Runs a step one level deeper.
    pub fn nested<T>(&mut self, at: Token, step: impl FnOnce(&mut Self) -> Walk<T>) -> Walk<T> {
        self.depth += 1;
        limits::CODE_NESTING
            .check(self.depth)
            .map_err(|limit| Unknown { reason: format!("it is {limit}"), at })?;
        let result = step(self)?;
        self.depth -= 1;
        Ok(result)
    }

    /// Notes that the value is used whole, or goes where it cannot be followed.
    pub fn consume(&mut self, value: &Value<'a>, at: Token) -> Walk {
        self.mark(value, at, false)
    }

    pub fn mark(&mut self, value: &Value<'a>, at: Token, uses_counter: bool) -> Walk {
        let Some(object) = &value.object else { return Ok(()) };
        let work = self.reached.mark(self.names, object, at, uses_counter)?;
        self.charge_budget(work, at)
    }
}
