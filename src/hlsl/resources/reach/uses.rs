//! The resources that have been reached so far.

use std::collections::BTreeMap;

use indexmap::IndexMap;

use crate::hlsl::preprocess::Token;
use crate::hlsl::resources::bindable::{self, Bindable, Step};
use crate::hlsl::resources::names::{Names, Unknown};
use crate::hlsl::resources::types::{self, Base};
use crate::hlsl::resources::usage::Heap;
use crate::hlsl::syntax::{ScopeId, ScopeKind};

/// A global variable, or a part of one.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Object {
    pub variable: usize,
    pub path: Vec<Step>,
}

#[derive(PartialEq, Eq, Hash)]
pub enum Key {
    /// `None` for `$Globals`.
    Buffer(Option<ScopeId>),
    Resource(Object),
}

pub struct Used {
    pub bindable: Bindable,
    pub first_use: Token,
    pub has_counter: bool,
}

#[derive(Default)]
pub struct Reached {
    /// In the order in which they were first reached.
    pub used: IndexMap<Key, Used, rustc_hash::FxBuildHasher>,
    pub heaps: BTreeMap<Heap, Token>,
    pub dispatches_mesh: bool,
}

impl Reached {
    /// Notes a use of `object` and of all that is inside it. Returns how much work that took.
    pub fn mark(
        &mut self,
        names: &Names<'_>,
        object: &Object,
        at: Token,
        uses_counter: bool,
    ) -> Result<usize, Unknown> {
        let variable = &names.tree.variables[object.variable];
        let ty = types::of_variable(names, variable, variable.scope);
        match ty.base {
            Base::Numeric => self.mark_constants(names, object.variable, at),
            Base::Resource(resource) if !bindable::is_in_buffer(names, variable) => {
                let key = Key::Resource(Object { variable: object.variable, path: Vec::new() });
                if !self.used.contains_key(&key) || uses_counter {
                    self.insert(
                        key,
                        bindable::resource(names, object.variable, &ty, resource)?,
                        at,
                        uses_counter,
                    );
                }
            }
            Base::Resource(_) | Base::Struct(_) | Base::Unknown => {
                let contents = bindable::contents(names, object.variable, &ty)?;
                let size = contents.resources.len() + contents.constants.len();
                if contents.constants.iter().any(|path| overlaps(path, &object.path)) {
                    self.mark_constants(names, object.variable, at);
                }
                for member in
                    contents.resources.into_iter().filter(|it| overlaps(&it.path, &object.path))
                {
                    let key = Key::Resource(Object {
                        variable: object.variable,
                        path: member.path.clone(),
                    });
                    self.insert(key, member, at, uses_counter);
                }
                return Ok(size);
            }
        }
        Ok(1)
    }

    pub fn mark_constants(&mut self, names: &Names<'_>, variable: usize, at: Token) {
        let scope = names.tree.variables[variable].scope;
        let key = Key::Buffer(
            matches!(names.tree.scope(scope).kind, ScopeKind::Buffer { .. }).then_some(scope),
        );
        if !self.used.contains_key(&key) {
            self.insert(key, bindable::buffer_of(names, variable), at, false);
        }
    }

    fn insert(&mut self, key: Key, bindable: Bindable, first_use: Token, has_counter: bool) {
        let used = self.used.entry(key).or_insert(Used { bindable, first_use, has_counter });
        if has_counter && !used.has_counter {
            // That is the use which matters, if the counter turns out to be a fault.
            (used.first_use, used.has_counter) = (first_use, true);
        }
    }
}

/// Whether one of the two paths may lead into the other.
fn overlaps(member: &[Step], accessed: &[Step]) -> bool {
    member
        .iter()
        .zip(accessed)
        .all(|(step, accessed)| step == accessed || *accessed == Step::Index(None))
}
