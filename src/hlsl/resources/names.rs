//! An index of what each scope declares. `lookup.rs` searches it.

use std::cell::Cell;

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::{SmallVec, smallvec};

use super::built_in::is_subobject_type;
use super::constants;
use super::lookup::{Context, Wanted};
use crate::hlsl::invocation::Flags;
use crate::hlsl::preprocess::{Symbol, Token, Unit};
use crate::hlsl::syntax::{Attribute, Declarations, Path, ScopeId, ScopeKind, Specifiers, Type};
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
    /// Each is the functions of one name in one home.
    pub overloads: Vec<SmallVec<[usize; 2]>>,
    /// For each function, the scope that it belongs to, even if it is defined outside it.
    pub owners: Vec<ScopeId>,
    /// The static members that are defined outside their structs.
    pub defined_outside: FxHashMap<usize, ScopeId>,
    /// For each enumerator, the nearest one before it that has a value, or else the first.
    pub counted_from: FxHashMap<usize, usize>,
    /// For each scope, the one that holds its names. A namespace can be opened many times, and
    /// the names in a buffer or an unnamed namespace belong to the scope around it.
    homes: Vec<ScopeId>,
    /// Where each name's chain starts in `declarations`. A table of lists would not fit in the cache.
    declared: FxHashMap<(Home, Symbol), u32>,
    /// Each with the next of its name and home.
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

enum Declaration {
    Scope(ScopeId),
    Variable(usize),
    Function(usize),
    Using(usize),
}

impl<'a> Names<'a> {
    pub fn new(unit: &'a Unit<'a>, tree: &'a Declarations<'a>, flags: &'a Flags) -> Self {
        let capacity = tree.variables.len() + 2 * tree.functions.len();
        let mut names = Self {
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
        };
        for (template, it) in tree.templates.iter().enumerate() {
            for (index, name) in
                it.parameters.iter().enumerate().filter_map(|(at, it)| Some((at, it.name?)))
            {
                names.template_parameters.entry(name.symbol).or_default().push((template, index));
            }
        }
        // A declaration's own names mean what they did at that point, so the order matters.
        let mut all = Vec::from_iter(
            tree.scope_ids().map(|it| (tree.scope(it).position, Declaration::Scope(it))),
        );
        all.extend(
            tree.variables.iter().zip(0..).map(|(it, at)| (it.position, Declaration::Variable(at))),
        );
        all.extend(
            tree.functions.iter().zip(0..).map(|(it, at)| (it.position, Declaration::Function(at))),
        );
        all.extend(
            tree.usings.iter().zip(0..).map(|(it, at)| (it.position, Declaration::Using(at))),
        );
        all.sort_by_key(|(position, _)| *position);
        for (_, declaration) in all {
            match declaration {
                Declaration::Scope(id) => names.add_scope(id),
                Declaration::Variable(index) => names.add_variable(index),
                Declaration::Function(index) => names.add_function(index),
                Declaration::Using(index) => names.add_using(index),
            }
        }
        names.add_functions_beside_types();
        names
    }

    fn add_scope(&mut self, id: ScopeId) {
        let scope = self.tree.scope(id);
        let Some(parent) = scope.parent else { return };
        let is_namespace = |it: &Declared| match it.item {
            Item::Scope(id) if matches!(self.tree.scope(id).kind, ScopeKind::Namespace) => Some(id),
            _ => None,
        };
        let outer = self.home(parent);
        self.homes[id.index()] = match (&scope.kind, scope.name) {
            (ScopeKind::Buffer { .. }, _) | (ScopeKind::Namespace, None) => outer,
            (ScopeKind::Namespace, Some(name)) => {
                self.declared(Home::Scope(outer), name.symbol).find_map(is_namespace).unwrap_or(id)
            }
            _ => id,
        };
        if let Some(name) = scope.name.filter(|_| self.home(id) == id) {
            self.declare(parent, name, Item::Scope(id), scope.position);
        }
        let ScopeKind::Struct { bases } = &scope.kind else { return };
        for base in bases {
            match self.at(parent, scope.position).find(base, Wanted::Type)[..] {
                [Item::Scope(base)] => self.also_searched.entry(id).or_default().push(base),
                _ => _ = self.open.insert(id),
            }
        }
    }

    fn add_variable(&mut self, index: usize) {
        let tree = self.tree;
        let (variable, item) = (&tree.variables[index], Item::Variable(index));
        let (name, position) = (variable.name, variable.position);
        let mut scope = variable.scope;
        if let Some(path) = &variable.qualified {
            scope = self.owner(scope, path, position);
            self.defined_outside.insert(index, scope);
        }
        // `typedef struct S {...} S;` declares nothing new.
        if let Type::Defined(id) = variable.ty
            && variable.is_alias()
            && tree.scope(id).name.is_some_and(|it| it.symbol == name.symbol)
        {
            return;
        }
        self.declare(scope, name, item, position);
        if let (ScopeKind::Enum { .. }, Some(outer)) =
            (&tree.scope(scope).kind, tree.scope(scope).parent)
        {
            let before = index.checked_sub(1).filter(|it| tree.variables[*it].scope == scope);
            let before = before.filter(|_| variable.initializer.is_none());
            let first = before.and_then(|it| self.counted_from.get(&it).copied());
            self.counted_from.insert(index, first.unwrap_or(index));
            // It can also be named without its enum, unless that is an `enum class`.
            self.insert(
                Home::Scope(self.home(outer)),
                name,
                Declared { item, position, hides: false },
            );
        } else if self.is_struct(scope) && !self.is_field(index) {
            self.insert(Home::AnyStruct, name, Declared { item, position, hides: false });
        }
    }

    fn add_function(&mut self, index: usize) {
        let function = &self.tree.functions[index];
        let (name, position) = (function.name.name, function.position);
        let owner = self.owner(function.scope, &function.name, position);
        self.owners[index] = owner;
        let in_any_struct = self.is_struct(owner).then_some((Home::AnyStruct, false));
        for (home, hides) in self.homes_for(owner).chain(in_any_struct) {
            self.add_overload(home, index, hides);
        }
        if function.body.is_none() && !function.attributes.is_empty() {
            let known = self.prototype_attributes.entry(name.symbol).or_default();
            known.extend(&function.attributes);
            if known.len() > MAX_MEANINGS {
                known.clear();
                self.unreadable.insert(name.symbol);
            }
        }
    }

    /// A set that a `using` brought in belongs to another home, and was declared at another position.
    fn add_overload(&mut self, home: Home, index: usize, hides: bool) {
        let function = &self.tree.functions[index];
        let (name, position) = (function.name.name, function.position);
        let is_own = |it: &Declared| match it.item {
            Item::Functions(set)
                if it.position == self.tree.functions[self.overloads[set][0]].position =>
            {
                Some(set)
            }
            _ => None,
        };
        let own = self.declared(home, name.symbol).find_map(is_own);
        match own {
            Some(set) => self.overloads[set].push(index),
            None => {
                let item = Item::Functions(self.overloads.len());
                self.overloads.push(smallvec![index]);
                self.insert(home, name, Declared { item, position, hides });
            }
        }
    }

    fn add_functions_beside_types(&mut self) {
        let tree = self.tree;
        let types = tree
            .scopes
            .iter()
            .filter(|it| matches!(it.kind, ScopeKind::Struct { .. } | ScopeKind::Enum { .. }));
        let with_types: FxHashSet<_> = types.filter_map(|it| Some(self.home(it.parent?))).collect();
        // With no namespace, plain lookup finds them all.
        if tree.scopes.iter().any(|it| matches!(it.kind, ScopeKind::Namespace)) {
            for index in 0..tree.functions.len() {
                let owner = self.home(self.owners[index]);
                if with_types.contains(&owner) && !self.is_struct(owner) {
                    self.add_overload(Home::BesideAnyType, index, false);
                }
            }
        }
    }

    fn add_using(&mut self, index: usize) {
        let using = &self.tree.usings[index];
        let wanted = if using.is_namespace { Wanted::Type } else { Wanted::Any };
        for item in self.at(using.scope, using.position).find(&using.path, wanted) {
            match item {
                Item::Scope(used) if using.is_namespace => {
                    self.also_searched.entry(self.home(using.scope)).or_default().push(used);
                }
                _ => self.declare(using.scope, using.path.name, item, using.position),
            }
        }
    }

    /// The scope that a declaration of `path` adds to. If that is unclear, the name is unreadable.
    fn owner(&mut self, scope: ScopeId, path: &Path<'_>, position: usize) -> ScopeId {
        match self.at(scope, position).qualifier(path).as_deref() {
            None => scope,
            Some([Item::Scope(owner)]) => *owner,
            Some(_) => {
                self.unreadable.insert(path.name.symbol);
                scope
            }
        }
    }

    /// DXC makes whatever is in a buffer global, even if the buffer is in a namespace.
    fn homes_for(&self, scope: ScopeId) -> impl Iterator<Item = (Home, bool)> + use<> {
        let is_in_buffer = matches!(self.tree.scope(scope).kind, ScopeKind::Buffer { .. });
        let leaks = is_in_buffer && self.home(scope) != ScopeId::GLOBAL;
        let global = leaks.then_some((Home::Scope(ScopeId::GLOBAL), true));
        [(Home::Scope(self.home(scope)), !leaks)].into_iter().chain(global)
    }

    fn declare(&mut self, scope: ScopeId, name: Token, item: Item, position: usize) {
        for (home, hides) in self.homes_for(scope) {
            self.insert(home, name, Declared { item, position, hides });
        }
    }

    fn insert(&mut self, home: Home, name: Token, mut declared: Declared) {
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

    /// What the names mean in `scope`, after `position` tokens.
    pub fn at(&self, scope: ScopeId, position: usize) -> Context<'_, 'a> {
        Context { names: self, scope, position, instance: None, locals: None }
    }

    /// What the names in a variable's declaration mean.
    pub fn at_variable(&self, index: usize) -> Context<'_, 'a> {
        let variable = &self.tree.variables[index];
        self.at(variable.scope, variable.position)
    }

    pub fn text(&self, token: &Token) -> &'a str {
        self.unit.map.text(token)
    }

    pub fn home(&self, scope: ScopeId) -> ScopeId {
        self.homes[scope.index()]
    }

    pub fn is_struct(&self, scope: ScopeId) -> bool {
        matches!(self.tree.scope(scope).kind, ScopeKind::Struct { .. })
    }

    /// Whether each value of a struct has its own.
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
        !variable.specifiers.intersects(is_internal)
            && variable.qualified.is_none()
            && !matches!(&variable.ty, Type::Named(it) if is_subobject_type(self.text(&it.name)) || self.text(&it.name) == "string")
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
