//! An index of what each scope declares. `declare.rs` fills it, and `lookup.rs` searches it.

use std::cell::Cell;

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::built_in::is_subobject_type;
use super::constants;
use crate::hlsl::invocation::Flags;
use crate::hlsl::preprocess::{Symbol, Token, Unit};
use crate::hlsl::source::Location;
use crate::hlsl::syntax::{Attribute, Declarations, ScopeId, ScopeKind, Specifiers, Type};
use crate::support::limits;

/// A name with more meanings than this is unreadable, which keeps each lookup short.
pub const MAX_MEANINGS: usize = limits::MEANINGS.max;

/// Something that the analysis would have to guess.
#[derive(Clone)]
pub struct Unknown {
    pub reason: String,
    pub at: Token,
}

/// Something that a name may mean.
#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    /// An index into the tree's variables, which include type aliases.
    Variable(usize),
    /// An index into [`Names::overloads`].
    Functions(usize),
    Scope(ScopeId),
    TemplateParameter {
        template: usize,
        index: usize,
    },
    /// An index into the values of the function that is being walked.
    Local(usize),
    /// A declaration that holds no global, and whose type and value are unknown.
    Opaque,
    /// It may be anything, so the entry point cannot be checked.
    Unreadable,
}

/// All that a name may mean, which is nearly always one thing.
pub type Items = SmallVec<[Item; 2]>;

/// Where in the index a name is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Home {
    Scope(ScopeId),
    /// The methods and static members of every struct, for an owner whose type is unknown.
    AnyStruct,
    /// The functions of every namespace that declares a type, for an argument whose type is unknown.
    BesideAnyType,
}

#[derive(Clone, Copy)]
pub struct Declared {
    pub item: Item,
    pub position: usize,
    /// Whether it hides the same name in the scopes around it.
    pub hides: bool,
}

pub struct Names<'a> {
    pub tree: &'a Declarations<'a>,
    pub unit: &'a Unit<'a>,
    pub flags: &'a Flags,
    /// The sets of overloads: each has the functions of one name in one home.
    pub overloads: Vec<SmallVec<[usize; 2]>>,
    /// For each function, the scope that it belongs to, even if it is defined outside it.
    pub owners: Vec<ScopeId>,
    /// The static members that are defined outside their structs.
    pub defined_outside: FxHashMap<usize, ScopeId>,
    /// For each enumerator, the nearest one before it that has a value, or else the first.
    pub counted_from: FxHashMap<usize, usize>,
    /// For each scope, the one that holds its names. A namespace can be opened many times, and
    /// the names in a buffer or an unnamed namespace belong to the scope around it.
    pub homes: Vec<ScopeId>,
    /// Where each name's chain starts in `declarations`. A table of lists would not fit in the cache.
    declared: FxHashMap<(Home, Symbol), u32>,
    /// Linked lists: each declaration has the index of the next one with its name and home.
    declarations: Vec<(Declared, Option<u32>)>,
    /// The namespaces of each scope's `using namespace`, and each struct's bases.
    pub also_searched: FxHashMap<ScopeId, Vec<ScopeId>>,
    /// The structs with a base that is not known for certain.
    pub open: FxHashSet<ScopeId>,
    /// For each name, the templates that have it for a parameter, with its index there.
    pub template_parameters: FxHashMap<Symbol, Vec<(usize, usize)>>,
    pub prototype_attributes: FxHashMap<Symbol, Vec<&'a Attribute<'a>>>,
    /// The names in text that the parser skipped, any of which may be declared there.
    pub unreadable: FxHashSet<Symbol>,
    /// The depth and the steps of the type or the constant that is being worked out.
    pub effort: Cell<(usize, usize)>,
    pub constants: constants::Cache,
}

impl<'a> Names<'a> {
    /// An index with nothing in it, for `declare.rs` to fill.
    pub fn empty(unit: &'a Unit<'a>, tree: &'a Declarations<'a>, flags: &'a Flags) -> Self {
        let capacity = tree.variables.len() + 2 * tree.functions.len();
        Self {
            tree,
            unit,
            flags,
            overloads: Vec::new(),
            owners: tree.functions.iter().map(|it| it.scope).collect(),
            defined_outside: FxHashMap::default(),
            counted_from: FxHashMap::default(),
            homes: tree.scope_ids().collect(),
            declared: FxHashMap::with_capacity_and_hasher(capacity, Default::default()),
            declarations: Vec::with_capacity(capacity),
            also_searched: FxHashMap::default(),
            open: FxHashSet::default(),
            template_parameters: FxHashMap::default(),
            prototype_attributes: FxHashMap::default(),
            unreadable: tree.skipped.iter().copied().flatten().map(|token| token.symbol).collect(),
            effort: Cell::default(),
            constants: constants::Cache::default(),
        }
    }

    pub fn insert(&mut self, home: Home, name: Token, mut declared: Declared) {
        let new = self.declarations.len() as u32;
        let first = *self.declared.entry((home, name.symbol)).or_insert(new);
        let earlier = self.chain((first != new).then_some(first)).zip(1..).last();
        if let Some((last, count)) = earlier {
            if count > MAX_MEANINGS {
                return;
            } else if count == MAX_MEANINGS {
                declared.item = Item::Unreadable;
            }
            self.declarations[last as usize].1 = Some(new);
        }
        self.declarations.push((declared, None));
    }

    fn chain(&self, first: Option<u32>) -> impl Iterator<Item = u32> {
        std::iter::successors(first, |it| self.declarations[*it as usize].1)
    }

    pub fn declared(&self, home: Home, name: Symbol) -> impl Iterator<Item = &Declared> {
        let first = self.declared.get(&(home, name)).copied();
        self.chain(first).map(|it| &self.declarations[it as usize].0)
    }

    pub fn text(&self, token: &Token) -> &'a str {
        self.unit.map.text(token)
    }

    pub fn locate(&self, token: Token) -> Location {
        self.unit.map.locate(token.site)
    }

    pub fn home(&self, scope: ScopeId) -> ScopeId {
        self.homes[scope.index()]
    }

    pub fn is_struct(&self, scope: ScopeId) -> bool {
        matches!(self.tree.scope(scope).kind, ScopeKind::Struct { .. })
    }

    /// Whether a variable is a member of a struct, and neither static nor a type alias.
    pub fn is_field(&self, index: usize) -> bool {
        let variable = &self.tree.variables[index];
        self.is_struct(variable.scope)
            && !variable.specifiers.intersects(Specifiers::STATIC | Specifiers::TYPEDEF)
    }

    /// Whether a variable is set from outside the shader, as a resource or as part of a buffer.
    pub fn is_uniform(&self, index: usize) -> bool {
        let variable = &self.tree.variables[index];
        let is_internal = Specifiers::STATIC | Specifiers::GROUPSHARED | Specifiers::TYPEDEF;
        let scope = &self.tree.scope(variable.scope).kind;
        let takes_no_room = |ty: &str| is_subobject_type(ty) || ty == "string";
        !variable.specifiers.intersects(is_internal)
            && variable.qualified.is_none()
            && !matches!(&variable.ty, Type::Named(path) if takes_no_room(self.text(&path.name)))
            && matches!(scope, ScopeKind::Global | ScopeKind::Namespace | ScopeKind::Buffer { .. })
    }

    /// The `cbuffer` or `tbuffer` that a variable is in.
    pub fn block_of(&self, index: usize) -> Option<ScopeId> {
        let mut scopes = self.enclosing(self.tree.variables[index].scope);
        scopes.find(|it| matches!(self.tree.scope(*it).kind, ScopeKind::Buffer { .. }))
    }

    /// A scope, and those around it.
    pub fn enclosing(&self, scope: ScopeId) -> impl Iterator<Item = ScopeId> {
        std::iter::successors(Some(scope), |id| self.tree.scope(*id).parent)
    }
}
