//! Name lookup: which declarations a name means in a scope.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::hlsl::preprocess::{Symbol, Symbols, Token};
use crate::hlsl::syntax::{Declarations, Function, Path, ScopeId, ScopeKind, Specifiers, Variable};

/// Something that the analysis would have to guess.
pub struct Unknown {
    pub reason: String,
    pub at: Token,
}

/// A declaration, as an index into the tree's lists.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    Variable(usize),
    /// The last of the functions of one name in one scope. [`Names::overloads`] has them all.
    Function(usize),
    Scope(ScopeId),
}

pub struct Names<'a> {
    pub tree: &'a Declarations<'a>,
    pub symbols: &'a Symbols,
    /// For each scope, the one that holds its names. A namespace can be opened many times, and
    /// the names in a buffer or an unnamed namespace belong to the scope around it.
    homes: Vec<ScopeId>,
    values: FxHashMap<(ScopeId, Symbol), Item>,
    scopes: FxHashMap<(ScopeId, Symbol), ScopeId>,
    /// The namespaces of each scope's `using namespace`, and each struct's bases.
    also_searched: FxHashMap<ScopeId, Vec<ScopeId>>,
    /// For each function, the scope that it belongs to, even if it is defined outside it.
    owners: Vec<ScopeId>,
    /// For each function, the one of the same name that was declared before it.
    previous_overloads: Vec<Option<usize>>,
    methods: FxHashMap<Symbol, Vec<usize>>,
    /// The names in text that the parser skipped, any of which may be declared there.
    skipped: FxHashSet<Symbol>,
    /// The static variables that are not constants and have initializers.
    pub initialized_statics: Vec<usize>,
}

impl<'a> Names<'a> {
    pub fn new(tree: &'a Declarations<'a>, symbols: &'a Symbols) -> Self {
        let capacity = tree.variables.len() + tree.functions.len();
        let mut names = Self {
            tree,
            symbols,
            homes: Vec::with_capacity(tree.scopes.len()),
            values: FxHashMap::with_capacity_and_hasher(capacity, Default::default()),
            scopes: FxHashMap::default(),
            also_searched: FxHashMap::default(),
            owners: Vec::with_capacity(tree.functions.len()),
            previous_overloads: Vec::with_capacity(tree.functions.len()),
            methods: FxHashMap::default(),
            initialized_statics: Vec::new(),
            skipped: tree.skipped.iter().copied().flatten().map(|token| token.symbol).collect(),
        };
        tree.scope_ids().for_each(|id| names.add_scope(id));
        for (index, variable) in tree.variables.iter().enumerate() {
            names.add_variable(index, variable);
        }
        for using in tree.usings.iter().filter(|using| using.is_namespace) {
            names.search_too(using.scope, using.scope, &using.path);
        }
        for id in tree.scope_ids() {
            if let (ScopeKind::Struct { bases }, Some(parent)) =
                (&tree.scope(id).kind, tree.scope(id).parent)
            {
                bases.iter().for_each(|base| names.search_too(id, parent, base));
            }
        }
        for (index, function) in tree.functions.iter().enumerate() {
            names.add_function(index, function);
        }
        for using in tree.usings.iter().filter(|using| !using.is_namespace) {
            if let Some(item) = names.resolve(using.scope, &using.path) {
                names
                    .values
                    .entry((names.home(using.scope), using.path.name.symbol))
                    .or_insert(item);
            }
        }
        names
    }

    fn add_scope(&mut self, id: ScopeId) {
        let scope = self.tree.scope(id);
        let outer = scope.parent.map_or(id, |parent| self.home(parent));
        let home = match (&scope.kind, scope.name) {
            (ScopeKind::Buffer { .. }, _) | (ScopeKind::Namespace, None) => outer,
            (ScopeKind::Namespace, Some(name)) => {
                *self.scopes.entry((outer, name.symbol)).or_insert(id)
            }
            (_, name) => {
                if let Some(name) = name {
                    self.scopes.entry((outer, name.symbol)).or_insert(id);
                }
                id
            }
        };
        self.homes.push(home);
    }

    fn add_variable(&mut self, index: usize, variable: &Variable<'_>) {
        let (scope, name) = (self.tree.scope(variable.scope), variable.name.symbol);
        self.values.insert((self.home(variable.scope), name), Item::Variable(index));
        if variable.initializer.is_some() && variable.specifiers == Specifiers::STATIC {
            self.initialized_statics.push(index);
        }
        // An enumerator can also be named without its enum.
        if let (ScopeKind::Enum, Some(outer)) = (&scope.kind, scope.parent) {
            self.values.entry((self.home(outer), name)).or_insert(Item::Variable(index));
        }
    }

    fn add_function(&mut self, index: usize, function: &Function<'_>) {
        let named = self.qualifier_scope(function.scope, &function.name);
        let owner = self.home(named.unwrap_or(function.scope));
        let name = function.name.name.symbol;
        self.previous_overloads.push(
            match self.values.insert((owner, name), Item::Function(index)) {
                Some(Item::Function(previous)) => Some(previous),
                _ => None,
            },
        );
        self.owners.push(owner);
        if self.is_struct(owner) {
            self.methods.entry(name).or_default().push(index);
        }
    }

    fn search_too(&mut self, scope: ScopeId, from: ScopeId, path: &Path) {
        if let Some(Item::Scope(other)) = self.resolve(from, path) {
            self.also_searched.entry(self.home(scope)).or_default().push(other);
        }
    }

    pub fn text(&self, token: &Token) -> &'a str {
        self.symbols.text(token)
    }

    fn home(&self, scope: ScopeId) -> ScopeId {
        self.homes[scope.index()]
    }

    pub fn is_struct(&self, scope: ScopeId) -> bool {
        matches!(self.tree.scope(scope).kind, ScopeKind::Struct { .. })
    }

    pub fn owner(&self, function: usize) -> ScopeId {
        self.owners[function]
    }

    pub fn overloads(&self, last: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(last), |index| self.previous_overloads[*index])
    }

    /// The methods of this name in any struct.
    pub fn methods(&self, name: Symbol) -> &[usize] {
        self.methods.get(&name).map_or(&[], Vec::as_slice)
    }

    pub fn bases(&self, structure: ScopeId) -> &[ScopeId] {
        self.also_searched.get(&structure).map_or(&[], Vec::as_slice)
    }

    pub fn may_be_in_skipped_text(&self, name: Symbol) -> bool {
        self.skipped.contains(&name)
    }

    /// What `name` means in this scope itself, its bases, and the namespaces that it uses.
    pub fn member(&self, scope: ScopeId, name: Symbol) -> Option<Item> {
        /// Namespaces may use each other, so the search needs an end.
        const MAX_SCOPES: usize = 64;
        let own = |scope| {
            let as_scope = || self.scopes.get(&(scope, name)).map(|found| Item::Scope(*found));
            self.values.get(&(scope, name)).copied().or_else(as_scope)
        };
        let home = self.home(scope);
        if let found @ Some(_) = own(home) {
            return found;
        }
        let mut queue =
            self.also_searched.get(&home)?.iter().take(MAX_SCOPES).copied().collect::<Vec<_>>();
        for next in 0..MAX_SCOPES {
            let scope = *queue.get(next)?;
            if let found @ Some(_) = own(scope) {
                return found;
            }
            queue.extend(self.bases(scope).iter().take(MAX_SCOPES));
        }
        None
    }

    /// What an unqualified name means in `scope`.
    pub fn look_up(&self, scope: ScopeId, name: Symbol) -> Option<Item> {
        let mut enclosing = std::iter::successors(Some(scope), |id| self.tree.scope(*id).parent);
        enclosing.find_map(|scope| self.member(scope, name))
    }

    /// The struct of this name, which a variable or a typedef of the same name would hide.
    pub fn struct_named(&self, scope: ScopeId, name: Symbol) -> Option<ScopeId> {
        let mut enclosing = std::iter::successors(Some(scope), |id| self.tree.scope(*id).parent);
        enclosing.find_map(|scope| self.scopes.get(&(self.home(scope), name)).copied())
    }

    pub fn resolve(&self, scope: ScopeId, path: &Path) -> Option<Item> {
        if path.qualifiers.is_empty() && !path.is_absolute {
            self.look_up(scope, path.name.symbol)
        } else {
            self.member(self.qualifier_scope(scope, path)?, path.name.symbol)
        }
    }

    /// The scope that `a::b::` names in `a::b::c`. `None` for a name without one.
    fn qualifier_scope(&self, scope: ScopeId, path: &Path) -> Option<ScopeId> {
        let mut found = path.is_absolute.then_some(ScopeId::GLOBAL);
        for name in path.qualifiers.iter().map(|qualifier| qualifier.symbol) {
            found = Some(
                match found
                    .map_or_else(|| self.look_up(scope, name), |outer| self.member(outer, name))
                {
                    Some(Item::Scope(inner)) => inner,
                    _ => self.struct_named(found.unwrap_or(scope), name)?,
                },
            );
        }
        found
    }
}
