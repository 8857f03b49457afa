//! Name lookup. Where C++'s rules are not followed in full, a name gets every meaning that it
//! might have, so one meaning alone is certain.

use rustc_hash::FxHashMap;

use super::constants::Constant;
use super::names::{Declared, Home, Item, Items, MAX_MEANINGS, Names};
use super::types::Instance;
use crate::hlsl::preprocess::{Symbol, Token};
use crate::hlsl::syntax::{Path, ScopeId};

/// A point in the shader, which decides what each name means.
#[derive(Clone, Copy)]
pub struct Context<'n, 'a> {
    pub names: &'n Names<'a>,
    pub scope: ScopeId,
    pub position: usize,
    /// The template's arguments, for the members of one of its instances.
    pub instance: Option<&'n Instance>,
    pub locals: Option<&'n Locals>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Any,
    /// A type or a namespace, which a variable of the same name does not hide.
    Type,
}

/// What the open blocks of a function declare.
#[derive(Default)]
pub struct Locals {
    /// For each name, its meanings from the outermost block in, and whether each hides the rest.
    meanings: FxHashMap<Symbol, Vec<(Item, bool)>>,
    /// The names in the order of their declarations, so that a block can end those that it made.
    order: Vec<Symbol>,
    /// The namespaces that `using namespace` has opened.
    pub namespaces: Vec<ScopeId>,
    /// Each [`Item::Local`] that is known at compile time, with its value if we can work that out.
    /// The counter of an unrolled loop has no one value.
    pub constants: FxHashMap<usize, Option<Constant>>,
}

/// How much had been declared at the start of a block.
#[derive(Clone, Copy)]
pub struct BlockStart {
    names: usize,
    namespaces: usize,
}

impl Locals {
    pub fn declare(&mut self, name: Symbol, item: Item, hides: bool) {
        let meanings = self.meanings.entry(name).or_default();
        if hides || meanings.last() != Some(&(item, hides)) {
            meanings.push((item, hides));
            self.order.push(name);
        }
    }

    pub fn start_block(&self) -> BlockStart {
        BlockStart { names: self.order.len(), namespaces: self.namespaces.len() }
    }

    /// Returns the names that the block declared.
    pub fn end_block(&mut self, start: BlockStart) -> Vec<Symbol> {
        self.namespaces.truncate(start.namespaces);
        let names = self.order.split_off(start.names);
        for name in &names {
            if let Some(meanings) = self.meanings.get_mut(name) {
                meanings.pop();
            }
        }
        names
    }
}

impl<'a> Names<'a> {
    /// What the names mean in `scope`, after `position` tokens.
    pub fn at(&self, scope: ScopeId, position: usize) -> Context<'_, 'a> {
        Context { names: self, scope, position, instance: None, locals: None }
    }

    /// What the names in a variable's declaration mean.
    pub fn at_variable(&self, index: usize) -> Context<'_, 'a> {
        let variable = &self.tree.variables[index];
        self.at(variable.scope, variable.position)
    }
}

impl Context<'_, '_> {
    pub fn find(&self, path: &Path<'_>, wanted: Wanted) -> Items {
        match self.qualifier(path) {
            None => self.find_unqualified(path.name, wanted),
            Some(owners) => self.find_in(&owners, path.name, wanted),
        }
    }

    /// What `a::b` may mean in `a::b::c`. `None` for a name without a qualifier.
    pub fn qualifier(&self, path: &Path<'_>) -> Option<Items> {
        let global = path.is_absolute.then(|| Items::from_elem(Item::Scope(ScopeId::GLOBAL), 1));
        path.qualifiers.iter().fold(global, |owners, &name| match owners {
            None => Some(self.find_unqualified(name, Wanted::Type)),
            Some(owners) => Some(self.find_in(&owners, name, Wanted::Type)),
        })
    }

    /// The members of this name. An owner that is not a scope, such as an alias, may be any struct.
    pub fn find_in(&self, owners: &[Item], name: Token, wanted: Wanted) -> Items {
        let mut lookup = Lookup::new(self, name, wanted);
        for owner in owners {
            match owner {
                Item::Scope(scope) => {
                    lookup.scope(*scope);
                }
                Item::Unreadable => lookup.add(Item::Unreadable),
                _ => lookup.any_struct(),
            }
        }
        if lookup.found.is_empty() {
            lookup.any_struct();
        }
        lookup.finish()
    }

    fn find_unqualified(&self, name: Token, wanted: Wanted) -> Items {
        let mut lookup = Lookup::new(self, name, wanted);
        let local = self.locals.and_then(|it| it.meanings.get(&name.symbol));
        for &(item, hides) in local.into_iter().flatten().rev() {
            match item {
                // A local struct is not parsed, and may have any base.
                Item::Opaque => lookup.any_struct(),
                _ => lookup.add(item),
            }
            if hides || lookup.is_too_long() {
                return lookup.found;
            }
        }
        if let Some(parameter) = self.template_parameter(name) {
            lookup.add(parameter);
            return lookup.found;
        }
        for &used in self.locals.iter().flat_map(|it| &it.namespaces).take(MAX_MEANINGS) {
            lookup.scope(used);
        }
        for scope in self.names.enclosing(self.scope) {
            let hides_outer_scopes = lookup.scope(scope);
            if hides_outer_scopes {
                break;
            }
        }
        lookup.finish()
    }

    /// The template parameter that a name means here. Nested templates cannot share a parameter's
    /// name, so only the last template that starts before this point can have it.
    fn template_parameter(&self, name: Token) -> Option<Item> {
        let all = self.names.template_parameters.get(&name.symbol)?;
        let range = |(template, _): &(usize, usize)| &self.names.tree.templates[*template].range;
        let last = all[..all.partition_point(|it| range(it).start <= self.position)].last()?;
        let &(template, index) = last;
        range(last).contains(&self.position).then_some(Item::TemplateParameter { template, index })
    }

    /// Runs one step in working out a type or a constant, which may refer to itself.
    pub fn step<T>(&self, step: impl FnOnce() -> Option<T>) -> Option<T> {
        const MAX_DEPTH: usize = 128;
        const MAX_STEPS: usize = 2048;
        let effort = &self.names.effort;
        let (depth, steps) = effort.get();
        let steps = if depth == 0 { 0 } else { steps + 1 };
        effort.set((depth + 1, steps));
        let result = (depth < MAX_DEPTH && steps < MAX_STEPS).then(step).flatten();
        effort.set((depth, effort.get().1));
        result
    }

    /// Runs `work` with a fresh count of steps. Its result is cached, so the steps should not count
    /// against whichever caller happens to ask first.
    pub fn with_own_steps<T>(&self, work: impl FnOnce() -> T) -> T {
        let before = self.names.effort.get();
        let (depth, _) = before;
        self.names.effort.set((depth, 0));
        let result = work();
        self.names.effort.set(before);
        result
    }
}

/// The search for one name, with the meanings found so far.
struct Lookup<'c, 'n, 'a> {
    context: &'c Context<'n, 'a>,
    name: Symbol,
    wanted: Wanted,
    found: Items,
    steps: usize,
}

impl<'c, 'n, 'a> Lookup<'c, 'n, 'a> {
    fn new(context: &'c Context<'n, 'a>, name: Token, wanted: Wanted) -> Self {
        Self { context, name: name.symbol, wanted, found: Items::new(), steps: 0 }
    }

    fn add(&mut self, item: Item) {
        if !self.found.contains(&item) {
            self.found.push(item);
        }
    }

    /// Counts a step. Past the limit the name is unreadable, and the search must end.
    fn is_too_long(&mut self) -> bool {
        self.steps += 1;
        let is_too_long = self.steps > MAX_MEANINGS;
        if is_too_long {
            self.add(Item::Unreadable);
        }
        is_too_long
    }

    fn finish(mut self) -> Items {
        let namespaces = self.context.locals.map_or(0, |it| it.namespaces.len());
        if self.context.names.unreadable.contains(&self.name) || namespaces > MAX_MEANINGS {
            self.add(Item::Unreadable);
        }
        self.found
    }

    /// Adds what the name may mean as a member of a struct that is unknown.
    fn any_struct(&mut self) {
        self.add(Item::Opaque);
        for declared in self.context.names.declared(Home::AnyStruct, self.name) {
            self.add(declared.item);
        }
    }

    /// Searches a scope, its bases and the namespaces that it uses. Returns whether the scope itself
    /// has the name, and so hides those around it.
    fn scope(&mut self, scope: ScopeId) -> bool {
        let names = self.context.names;
        let mut reached = Vec::new();
        let mut hides = None;
        let mut next = Some(names.home(scope));
        for index in 0.. {
            let Some(scope) = next else { break };
            let has_it = self.own(scope);
            hides.get_or_insert(has_it);
            // A base's own name is among its members, wherever the base was declared.
            let is_named = || names.tree.scope(scope).name.is_some_and(|it| it.symbol == self.name);
            if index > 0 && names.is_struct(scope) && is_named() {
                self.add(Item::Scope(scope));
            }
            // A member hides those of the struct's bases.
            if !(has_it && names.is_struct(scope)) {
                if names.open.contains(&scope) {
                    self.any_struct();
                }
                for other in names.also_searched.get(&scope).into_iter().flatten() {
                    if self.is_too_long() {
                        return true;
                    }
                    if !reached.contains(other) {
                        reached.push(*other);
                    }
                }
            }
            next = reached.get(index).copied();
        }
        hides == Some(true)
    }

    /// Adds what the scope itself declares. Returns whether any of that hides outer declarations.
    fn own(&mut self, scope: ScopeId) -> bool {
        let Context { names, position: now, .. } = *self.context;
        let mut has_it = false;
        for &Declared { item, position, hides } in names.declared(Home::Scope(scope), self.name) {
            let is_type = match item {
                Item::Variable(index) => names.tree.variables[index].is_alias(),
                Item::Functions(_) => false,
                _ => true,
            };
            // A method sees the members that come after it.
            let is_visible = position < now || (names.is_struct(scope) && !is_type);
            // Anything but a global variable may have been declared before it was defined.
            let may_be_visible = names.is_struct(scope) || !matches!(item, Item::Variable(_));
            if (is_type || self.wanted == Wanted::Any) && (is_visible || may_be_visible) {
                self.add(item);
                has_it |= is_visible && hides;
            }
        }
        has_it
    }
}
