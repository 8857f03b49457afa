//! The variables that are set from outside a shader, and the buffers that hold them.

use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::layout::{Index, LayoutKind, Layouts, PathStep, TypeLayout};
use super::names::{Names, Unknown};
use super::reach::Budget;
use super::types::{Base, ResourceInstance, Size, Type};
use crate::hlsl::syntax::{ScopeId, ScopeKind};
use crate::signature::RangeKind;
use crate::support::limits;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Buffer {
    /// `$Globals`, which holds the variables that are in no other.
    Globals,
    /// A `cbuffer` or a `tbuffer`.
    Block(ScopeId),
    /// A `ConstantBuffer` or a `TextureBuffer`.
    Variable(usize),
}

pub struct Uniform {
    pub ty: Type,
    /// The buffer that holds it, and its position there. `None` for a resource that stands alone.
    pub buffer: Option<(Buffer, usize)>,
}

/// A resource inside a struct or a buffer. DXC makes each element of an array one of its own.
pub struct InnerResource {
    /// DXC's name for it, such as `material.maps.2`.
    pub name: String,
    pub path: Vec<PathStep>,
    pub ty: Rc<ResourceInstance>,
}

/// The resources inside one variable.
#[derive(Default)]
pub struct InnerResources {
    pub resources: Vec<InnerResource>,
    /// For each start of a path, the resources that it leads to.
    pub under: FxHashMap<Vec<PathStep>, std::ops::Range<usize>>,
}

impl InnerResources {
    /// The resources under the longest known start of `path` that has only members and known indices.
    pub fn under_exact_start(&self, path: &[PathStep]) -> std::ops::Range<usize> {
        let is_exact = |step: &&PathStep| {
            matches!(step, PathStep::Member(_) | PathStep::Index(Index::Known(_)))
        };
        let longest = path.iter().take_while(is_exact).count();
        (0..=longest)
            .rev()
            .find_map(|length| self.under.get(&path[..length]).cloned())
            .unwrap_or_default()
    }
}

pub struct Uniforms {
    pub variables: FxHashMap<usize, Uniform>,
    /// Each with its members, in the order in which DXC numbers them.
    pub buffers: IndexMap<Buffer, Vec<usize>, FxBuildHasher>,
    layouts: Layouts,
    of_buffers: FxHashMap<Buffer, Rc<TypeLayout>>,
    contents: FxHashMap<usize, Result<Rc<InnerResources>, Unknown>>,
}

impl Uniforms {
    pub fn new(names: &Names<'_>) -> Self {
        let tree = names.tree;
        let blocks =
            tree.scope_ids().filter(|it| matches!(tree.scope(*it).kind, ScopeKind::Buffer { .. }));
        let mut buffers: IndexMap<_, Vec<_>, _> = [Buffer::Globals]
            .into_iter()
            .chain(blocks.map(Buffer::Block))
            .map(|it| (it, Vec::new()))
            .collect();
        let mut variables = FxHashMap::default();
        for index in (0..tree.variables.len()).filter(|it| names.is_uniform(*it)) {
            let ty = names.at_variable(index).type_of(&tree.variables[index]);
            let buffer = match (names.block_of(index), &ty.base) {
                (Some(block), _) => Some(Buffer::Block(block)),
                (None, Base::Resource(it)) => {
                    it.kind.holds_constants.then_some(Buffer::Variable(index))
                }
                (None, _) => Some(Buffer::Globals),
            };
            let buffer = buffer.map(|buffer| {
                let members = buffers.entry(buffer).or_default();
                members.push(index);
                (buffer, members.len() - 1)
            });
            variables.insert(index, Uniform { ty, buffer });
        }
        buffers.sort_by_cached_key(|buffer, _| match *buffer {
            Buffer::Globals => 0,
            Buffer::Block(scope) => tree.scope(scope).position,
            Buffer::Variable(index) => tree.variables[index].position,
        });
        Self {
            variables,
            buffers,
            layouts: Layouts::default(),
            of_buffers: FxHashMap::default(),
            contents: FxHashMap::default(),
        }
    }

    /// A buffer as a struct of its variables. For an array of buffers, it is one of them.
    pub fn layout(&mut self, names: &Names<'_>, buffer: Buffer) -> Rc<TypeLayout> {
        let member = |index: &usize| match (buffer, self.variables[index].ty.clone()) {
            (Buffer::Variable(_), ty) => (*index, Type::of(ty.base)),
            (_, ty) => (*index, ty),
        };
        let pack = || {
            self.layouts.pack(names, self.buffers[&buffer].iter().map(member).collect(), |it| it)
        };
        Rc::clone(self.of_buffers.entry(buffer).or_insert_with(pack))
    }

    /// Whether the variable is a UAV, or may hold one.
    pub fn may_be_writable(&mut self, names: &Names<'_>, index: usize) -> bool {
        match self.variables[&index].ty.clone().without_buffer() {
            Type { base: Base::Resource(it), .. } => it.kind.class == RangeKind::Uav,
            ty => self.layouts.of(names, ty).may_have_resources,
        }
    }

    /// The resources inside the variable at `index`, which has this layout.
    pub fn contents(
        &mut self,
        names: &Names<'_>,
        index: usize,
        layout: &TypeLayout,
        budget: &Budget,
    ) -> Result<Rc<InnerResources>, Unknown> {
        if let Some(known) = self.contents.get(&index) {
            return known.clone();
        }
        let variable = &names.tree.variables[index];
        // What is in a buffer is global, whatever namespace the buffer is in.
        let scopes = names.enclosing(variable.scope).map(|it| names.tree.scope(it));
        let namespaces = scopes
            .take_while(|it| matches!(it.kind, ScopeKind::Namespace))
            .filter_map(|it| it.name);
        let name = namespaces.fold(names.text(&variable.name).to_owned(), |name, outer| {
            format!("{}::{name}", names.text(&outer))
        });
        let mut flattener = Flattener {
            names,
            index,
            budget,
            contents: InnerResources::default(),
            path: Vec::new(),
            steps: 0,
        };
        let contents = flattener.add(&name, layout).map(|()| flattener.contents.into());
        self.contents.entry(index).or_insert(contents).clone()
    }
}

/// Lists the resources inside one variable, under the names that DXC gives them.
struct Flattener<'n, 'a> {
    names: &'n Names<'a>,
    index: usize,
    budget: &'n Budget,
    contents: InnerResources,
    path: Vec<PathStep>,
    steps: usize,
}

impl Flattener<'_, '_> {
    fn add(&mut self, name: &str, layout: &TypeLayout) -> Result<(), Unknown> {
        let names = self.names;
        let at = names.tree.variables[self.index].name;
        let unknown = |reason| Err(Unknown { reason, at });
        self.steps += 1;
        self.budget.charge(name.len(), at)?;
        if self.steps > limits::INNER_RESOURCES.max || self.path.len() > limits::TYPE_NESTING.max {
            return unknown(format!("`{}` has too many members", names.text(&at)));
        }
        let first = self.contents.resources.len();
        match &layout.kind {
            LayoutKind::Numbers(_) => {}
            LayoutKind::Unknown => return unknown(format!("the type of `{name}` is unknown")),
            LayoutKind::Array(_, Size::Unknown) => {
                return unknown(format!("the size of the array `{name}` is unknown"));
            }
            LayoutKind::Array(_, Size::Unbounded) => {
                return unknown(format!("`{name}` is an unbounded array inside a struct"));
            }
            LayoutKind::Array(element, Size::Known(count)) => {
                for index in 0..*count {
                    let step = PathStep::Index(Index::Known(index));
                    self.add_part(step, &format!("{name}.{index}"), element)?;
                }
            }
            LayoutKind::Struct(fields) => {
                for field in fields.iter().filter(|it| it.layout.may_have_resources) {
                    let member = names.text(&names.tree.variables[field.variable].name);
                    self.add_part(
                        PathStep::Member(field.variable),
                        &format!("{name}.{member}"),
                        &field.layout,
                    )?;
                }
            }
            LayoutKind::Resource(ty) => {
                self.contents.resources.push(InnerResource {
                    name: name.into(),
                    path: self.path.clone(),
                    ty: Rc::clone(ty),
                });
            }
        }
        self.contents.under.insert(self.path.clone(), first..self.contents.resources.len());
        Ok(())
    }

    fn add_part(&mut self, step: PathStep, name: &str, layout: &TypeLayout) -> Result<(), Unknown> {
        self.path.push(step);
        self.add(name, layout)?;
        self.path.pop();
        Ok(())
    }
}
