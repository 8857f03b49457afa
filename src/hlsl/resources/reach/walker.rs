//! The state of one walk. Its methods for statements, expressions and calls are beside this file.

use std::cell::Cell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::Search;
use super::operators::TypeMention;
use crate::hlsl::preprocess::{Symbol, Token};
use crate::hlsl::resources::constants::Number;
use crate::hlsl::resources::heap::Heap;
use crate::hlsl::resources::layout::GlobalPart;
use crate::hlsl::resources::lookup::{Context, Locals};
use crate::hlsl::resources::names::{Item, Names, Unknown};
use crate::hlsl::resources::types::{Base, Type};
use crate::hlsl::syntax::{Brackets, Cursor, ScopeId};
use crate::support::limits;

pub type Walk<T = ()> = Result<T, Unknown>;

/// The work done for all the entry points of a shader, which may share most of their code.
#[derive(Default)]
pub struct Budget(Cell<usize>);

impl Budget {
    pub fn charge(&self, work: usize, at: Token) -> Walk {
        self.0.update(|it| it.saturating_add(work));
        limits::REACHED_TOKENS
            .check(self.0.get())
            .or_else(|limit| Walker::unknown(format!("it is {limit}"), at))
    }
}

/// The result of a walk: the globals and the descriptor heaps that the code uses.
#[derive(Default)]
pub struct Reached {
    /// In the order in which they were first reached.
    pub uses: IndexMap<GlobalPart, GlobalUse, FxBuildHasher>,
    pub heaps: BTreeMap<Heap, GlobalUse>,
    pub dispatches_mesh: bool,
}

/// How one global, part of a global or descriptor heap is used.
#[derive(Clone, Copy)]
pub struct GlobalUse {
    pub first: Token,
    /// Where the counter of a buffer in it is used.
    pub counter: Option<Token>,
    /// Code that is not in doubt uses the counter, and on this very buffer.
    pub is_counter_certain: bool,
    /// Only functions that may not be called reach it, such as one of several overloads. Or it is a
    /// resource that is only stored, under a name that nothing reads.
    pub is_doubtful: bool,
    /// Where code that is not in doubt computes with it, and does more than pass it on.
    pub as_operand: Option<Token>,
}

impl GlobalUse {
    fn new(first: Token, is_doubtful: bool) -> Self {
        Self { first, counter: None, is_counter_certain: false, is_doubtful, as_operand: None }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likelihood {
    #[default]
    None,
    Doubtful,
    Certain,
}

/// The effects that a walk has met.
#[derive(Default)]
pub struct Effects {
    /// Such as `discard` or a barrier.
    pub built_in: Likelihood,
    /// A write to something that is not a local.
    pub write: Likelihood,
}

/// Where resources are stored, and what is read back, in code that is not in doubt.
#[derive(Default)]
pub struct Stores {
    /// Each stored resource, with the name of the variable or member that it is stored in.
    pub stored: Vec<(GlobalPart, Symbol)>,
    /// The names that are read, and may hold a resource.
    pub read: FxHashSet<Symbol>,
    /// The last name that was the target of an `=`.
    pub target: Option<Symbol>,
}

impl Stores {
    fn read_back(&self) -> impl Iterator<Item = &GlobalPart> {
        self.stored.iter().filter(|(_, name)| self.read.contains(name)).map(|(object, _)| object)
    }
}

/// What an expression or a variable is, as far as resources go.
#[derive(Clone)]
pub struct Value {
    pub ty: Type,
    /// The part of a global that it is. Whoever gets the value must use this or follow it.
    pub object: Option<GlobalPart>,
    /// It may be in a static or a UAV, so that a write to it outlives the function.
    pub is_shared: bool,
}

impl Value {
    pub const UNKNOWN: Self = Self::of(Type::UNKNOWN);
    pub const NUMERIC: Self = Self::of(Type::of(Base::Numeric(None)));

    pub const fn of(ty: Type) -> Self {
        Self { ty, object: None, is_shared: false }
    }

    pub fn is_numeric(&self) -> bool {
        matches!(self.ty.base, Base::Numeric(_))
    }

    /// Only for members, an array's indices and a buffer's counter does it matter where a value goes.
    pub fn is_worth_following(&self) -> bool {
        match &self.ty.base {
            Base::Struct(_) => true,
            Base::Resource(it) => it.kind.has_counter,
            Base::Numeric(_) | Base::Enum(_) => !self.ty.dimensions.is_empty(),
            Base::Unknown => false,
        }
    }
}

/// A function, with the globals that are passed to it. Each distinct call is walked once.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Call {
    pub function: usize,
    pub this: Option<GlobalPart>,
    /// The arguments that are globals, each with its position in the call.
    pub arguments: Vec<(usize, GlobalPart)>,
}

/// The overloads of one set that take some number of arguments.
#[derive(Default)]
pub struct Callees {
    /// The overloads that have a body.
    pub defined: Vec<usize>,
    /// `None` if there is no such overload.
    pub result: Option<Type>,
    /// They have all been queued with no globals.
    pub is_queued: Cell<bool>,
}

/// The `switch` that a label belongs to.
#[derive(Clone, Copy)]
pub struct Switch {
    pub is_live: bool,
    pub value: Option<Number>,
    /// A `case` is sure to match, so `default` is not jumped to.
    pub has_match: bool,
    pub has_default: bool,
    /// A `break` that may run has been met.
    pub has_break: bool,
}

/// The function that is being walked.
pub struct Frame {
    pub scope: ScopeId,
    pub position: usize,
    pub this: Option<GlobalPart>,
    pub locals: Locals,
    pub values: Vec<Value>,
    /// The name of each local in `values`.
    pub names: Vec<Token>,
    /// The code at this point may run.
    pub is_live: bool,
    pub switch: Option<Switch>,
}

impl Frame {
    pub fn new(scope: ScopeId, position: usize, this: Option<GlobalPart>) -> Self {
        Self {
            scope,
            // One further on, so that the function's own name is visible in its body.
            position: position.saturating_add(1),
            this,
            locals: Locals::default(),
            values: Vec::new(),
            names: Vec::new(),
            is_live: true,
            switch: None,
        }
    }

    pub fn declare(&mut self, name: Token, value: Value) {
        self.locals.declare(name.symbol, Item::Local(self.values.len()), true);
        self.values.push(value);
        self.names.push(name);
    }
}

pub struct Walker<'n, 'a> {
    pub names: &'n Names<'a>,
    pub search: &'n Search,
    pub reached: Reached,
    pub frame: Frame,
    pub pending: VecDeque<Call>,
    /// The calls that may not be made. They are walked last, which shows what only they reach.
    pub doubtful: VecDeque<Call>,
    /// The code that is being walked may never run, so its uses are doubtful.
    pub is_in_doubt: bool,
    /// The calls that have been queued, each with whether it is doubtful.
    pub seen_calls: FxHashMap<Call, bool>,
    pub is_in_entry: bool,
    /// The walk is to find out whether the initializers of statics have an effect.
    pub seeks_effects: bool,
    /// Complete only with `seeks_effects`.
    pub effects: Effects,
    pub stores: Stores,
    /// By the set of overloads, and the number of arguments if that is known.
    pub callees: FxHashMap<(usize, Option<usize>), Rc<Callees>>,
    /// What each global variable that has been named stands for.
    pub globals: FxHashMap<usize, Value>,
    pub mentioned: FxHashSet<TypeMention>,
    /// The values that went where they cannot be followed.
    pub escaped: IndexSet<GlobalPart, FxBuildHasher>,
    /// A use of a counter whose buffer is unknown, and so may be any in `escaped`.
    pub untraced_counter: Option<Token>,
    depth: usize,
}

impl<'n, 'a> Walker<'n, 'a> {
    pub fn new(names: &'n Names<'a>, search: &'n Search) -> Self {
        Self {
            names,
            search,
            reached: Reached::default(),
            frame: Frame::new(ScopeId::GLOBAL, 0, None),
            pending: VecDeque::new(),
            doubtful: VecDeque::new(),
            is_in_doubt: false,
            seen_calls: FxHashMap::default(),
            is_in_entry: false,
            seeks_effects: false,
            effects: Effects::default(),
            stores: Stores::default(),
            callees: FxHashMap::default(),
            globals: FxHashMap::default(),
            mentioned: FxHashSet::default(),
            escaped: IndexSet::default(),
            untraced_counter: None,
            depth: 0,
        }
    }

    pub fn unknown<T>(reason: String, at: Token) -> Walk<T> {
        Err(Unknown { reason, at })
    }

    pub fn context(&self) -> Context<'_, 'a> {
        Context {
            locals: Some(&self.frame.locals),
            ..self.names.at(self.frame.scope, self.frame.position)
        }
    }

    /// Runs a step one level deeper.
    pub fn nested<T>(&mut self, at: Token, step: impl FnOnce(&mut Self) -> Walk<T>) -> Walk<T> {
        self.depth += 1;
        limits::CODE_NESTING
            .check(self.depth)
            .or_else(|limit| Self::unknown(format!("it is {limit}"), at))?;
        let result = step(self)?;
        self.depth -= 1;
        Ok(result)
    }

    /// Runs a step on a cursor over `tokens`.
    pub fn over<T>(
        &mut self,
        tokens: &'a [Token],
        at: Token,
        step: impl FnOnce(&mut Self, Cursor<'a, '_>) -> Walk<T>,
    ) -> Walk<T> {
        self.search.budget.charge(tokens.len() + 1, at)?;
        self.mention(tokens.iter().map(|it| TypeMention::Name(it.symbol)), at)?;
        let brackets = Brackets::new(tokens);
        step(self, Cursor::new(tokens, &brackets, self.names.unit.map.symbols()))
    }

    /// Notes that the value goes where it cannot be followed, and so is used whole.
    pub fn consume(&mut self, value: &Value, at: Token) {
        if let Some(object) = value.object.as_ref().filter(|_| !value.is_numeric()) {
            self.escaped.insert(object.clone());
        }
        self.mark(value, at);
    }

    /// As [`Self::consume`], for a value that is computed with.
    pub fn operate_on(&mut self, value: &Value, at: Token) {
        self.consume(value, at);
        if !self.is_in_doubt
            && let Some(used) = self.mark(value, at)
        {
            used.as_operand.get_or_insert(at);
        }
    }

    /// Records a use of the global that the value is, if it is one, and returns the record.
    pub fn mark(&mut self, value: &Value, at: Token) -> Option<&mut GlobalUse> {
        let object = value.object.clone()?;
        let used = self.reached.uses.entry(object).or_insert(GlobalUse::new(at, true));
        if used.is_doubtful && !self.is_in_doubt {
            used.first = at;
            used.is_doubtful = false;
        }
        Some(used)
    }

    pub fn mark_heap(&mut self, heap: Heap, at: Token) {
        self.reached.heaps.entry(heap).or_insert(GlobalUse::new(at, self.is_in_doubt));
    }

    /// Once the certain calls have run out, the rest of the walk is in doubt.
    fn next_call(&mut self) -> Option<Call> {
        self.is_in_doubt |= self.pending.is_empty();
        self.pending.pop_front().or_else(|| self.doubtful.pop_front())
    }

    pub fn walk_calls(&mut self) -> Walk {
        while let Some(Call { function, this, arguments }) = self.next_call() {
            self.enter(
                &self.names.tree.functions[function],
                self.names.owners[function],
                this,
                &arguments,
            )?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Walk<Reached> {
        self.walk_calls()?;
        let uses = &mut self.reached.uses;
        for object in self.stores.read_back() {
            uses[object].is_doubtful = false;
        }
        // Assigning to a local makes its buffer escape, after which the local may be another.
        let escaped: FxHashSet<_> = self.escaped.iter().map(|it| it.variable).collect();
        let reassigned = uses
            .iter()
            .filter(|(object, _)| escaped.contains(&object.variable))
            .find_map(|(_, used)| used.counter);
        if let Some(at) = self.untraced_counter.or(reassigned) {
            for object in &self.escaped {
                uses[object].counter.get_or_insert(at);
            }
        }
        Ok(self.reached)
    }
}
