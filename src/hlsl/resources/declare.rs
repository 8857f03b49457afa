//! Fills the index of names, in source order. That takes lookups, as for a base or a `using`.

use rustc_hash::FxHashSet;
use smallvec::smallvec;

use super::lookup::Wanted;
use super::names::{Declared, Home, Item, MAX_MEANINGS, Names};
use crate::hlsl::invocation::Flags;
use crate::hlsl::preprocess::{Token, Unit};
use crate::hlsl::syntax::{Declarations, Path, ScopeId, ScopeKind, Type};

enum Declaration {
    Scope(ScopeId),
    Variable(usize),
    Function(usize),
    Using(usize),
}

/// Every declaration with its position.
fn in_source_order(tree: &Declarations<'_>) -> Vec<(usize, Declaration)> {
    let scopes = tree.scope_ids().map(|id| (tree.scope(id).position, Declaration::Scope(id)));
    let variables = tree
        .variables
        .iter()
        .enumerate()
        .map(|(index, variable)| (variable.position, Declaration::Variable(index)));
    let functions = tree
        .functions
        .iter()
        .enumerate()
        .map(|(index, function)| (function.position, Declaration::Function(index)));
    let usings = tree
        .usings
        .iter()
        .enumerate()
        .map(|(index, using)| (using.position, Declaration::Using(index)));
    let mut all: Vec<_> = scopes.chain(variables).chain(functions).chain(usings).collect();
    all.sort_by_key(|(position, _)| *position);
    all
}

impl<'a> Names<'a> {
    pub fn new(unit: &'a Unit<'a>, tree: &'a Declarations<'a>, flags: &'a Flags) -> Self {
        let mut names = Self::empty(unit, tree, flags);
        for (template, declared) in tree.templates.iter().enumerate() {
            for (index, parameter) in declared.parameters.iter().enumerate() {
                let Some(name) = parameter.name else { continue };
                names.template_parameters.entry(name.symbol).or_default().push((template, index));
            }
        }
        // A declaration's own names mean what they did at that point, so the order matters.
        for (_, declaration) in in_source_order(tree) {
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
        let is_namespace = |declared: &Declared| match declared.item {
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
                _ => {
                    self.open.insert(id);
                }
            }
        }
    }

    fn add_variable(&mut self, index: usize) {
        let tree = self.tree;
        let variable = &tree.variables[index];
        let item = Item::Variable(index);
        let name = variable.name;
        let position = variable.position;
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
            // An enumerator can also be named without its enum, unless that is an `enum class`.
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
        let name = function.name.name;
        let position = function.position;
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

    /// Adds a function to the set of overloads that `home` has for its name, or starts that set.
    fn add_overload(&mut self, home: Home, index: usize, hides: bool) {
        let function = &self.tree.functions[index];
        let name = function.name.name;
        let position = function.position;
        // A set that a `using` brought in belongs to another home, and has the position of the `using`.
        let is_own = |declared: &Declared| match declared.item {
            Item::Functions(set)
                if declared.position == self.tree.functions[self.overloads[set][0]].position =>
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

    /// Fills [`Home::BesideAnyType`], for argument-dependent lookup.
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

    /// Where a scope's names go, each with whether they hide outer names. DXC makes whatever is in a
    /// buffer global, even if the buffer is in a namespace.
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
}
