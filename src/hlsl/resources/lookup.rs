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
    /// Those of `using namespace`.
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
        names.iter().for_each(|name| _ = self.meanings.get_mut(name).and_then(Vec::pop));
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
                Item::Scope(scope) => _ = lookup.scope(*scope),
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
        let (names, mut lookup) = (self.names, Lookup::new(self, name, wanted));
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
        names.enclosing(self.scope).any(|scope| lookup.scope(scope));
        lookup.finish()
    }

    /// Templates with a parameter of one name cannot be inside each other.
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

    /// For work that is done once, and so need not count against what happens to ask for it first.
    pub fn with_own_steps<T>(&self, work: impl FnOnce() -> T) -> T {
        let before @ (depth, _) = self.names.effort.get();
        self.names.effort.set((depth, 0));
        let result = work();
        self.names.effort.set(before);
        result
    }
}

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
        let (mut reached, mut hides) = (Vec::new(), None);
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
                    reached.extend((!reached.contains(other)).then_some(*other));
                }
            }
            next = reached.get(index).copied();
        }
        hides == Some(true)
    }

    fn own(&mut self, scope: ScopeId) -> bool {
        let (Context { names, position: now, .. }, mut has_it) = (*self.context, false);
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
