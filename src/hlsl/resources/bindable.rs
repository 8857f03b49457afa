//! The things in a shader that take registers: resources, buffers, and resources inside structs.

use super::constants;
use super::names::{Names, Unknown};
use super::registers::{Requested, requested};
use super::types::{self, Base, Dimension, ResourceType, Type};
use crate::hlsl::preprocess::{Symbol, Token};
use crate::hlsl::syntax::{ScopeId, ScopeKind, Specifiers, Variable};
use crate::signature::RangeKind;

/// Within a class, DXC assigns registers to these groups in turn, each in source order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Globals,
    Declared,
    StructMembers,
    TextureBuffers,
}

pub struct Bindable {
    pub name: String,
    pub declaration: Token,
    pub class: RangeKind,
    pub is_typed: bool,
    /// `None` for an unbounded array.
    pub count: Option<u32>,
    pub requested: Requested,
    pub group: Group,
    /// How many variables are declared before it.
    pub order: usize,
    /// The way from its variable to a resource inside a struct.
    pub path: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Member(Symbol),
    /// `None` for an index that is not known, which may be any.
    Index(Option<u32>),
}

/// Whether a variable is set from outside the shader, as a resource or as part of a buffer.
pub fn is_uniform(names: &Names<'_>, variable: &Variable<'_>) -> bool {
    let is_internal = Specifiers::STATIC | Specifiers::GROUPSHARED | Specifiers::TYPEDEF;
    let scope = &names.tree.scope(variable.scope).kind;
    !variable.specifiers.intersects(is_internal)
        && matches!(scope, ScopeKind::Global | ScopeKind::Namespace | ScopeKind::Buffer { .. })
}

/// DXC takes a resource inside a `cbuffer` for a member of a struct, and ignores its register.
pub fn is_in_buffer(names: &Names<'_>, variable: &Variable<'_>) -> bool {
    let mut scopes = std::iter::successors(Some(variable.scope), |id| names.tree.scope(*id).parent);
    scopes.any(|id| matches!(names.tree.scope(id).kind, ScopeKind::Buffer { .. }))
}

/// The buffer that holds a variable's constants, which is `$Globals` if it is in none.
pub fn buffer_of(names: &Names<'_>, index: usize) -> Bindable {
    let variable = &names.tree.variables[index];
    let scope = names.tree.scope(variable.scope);
    let globals = Bindable {
        name: "$Globals".into(),
        declaration: variable.name,
        class: RangeKind::Cbv,
        is_typed: false,
        count: Some(1),
        requested: Requested::default(),
        group: Group::Globals,
        order: 0,
        path: Vec::new(),
    };
    let ScopeKind::Buffer { keyword, annotations } = &scope.kind else { return globals };
    let is_texture = names.text(keyword) == "tbuffer";
    let class = if is_texture { RangeKind::Srv } else { RangeKind::Cbv };
    Bindable {
        name: scope.name.map_or("", |name| names.text(&name)).into(),
        declaration: scope.name.unwrap_or(*keyword),
        class,
        is_typed: is_texture,
        requested: requested(names, annotations, class, false),
        group: if is_texture { Group::TextureBuffers } else { Group::Declared },
        order: scope.variables.start,
        ..globals
    }
}

/// A variable that is a resource, or an array of them.
pub fn resource(
    names: &Names<'_>,
    index: usize,
    ty: &Type<'_>,
    resource: ResourceType,
) -> Result<Bindable, Unknown> {
    let variable = &names.tree.variables[index];
    let mut count = Some(1u32);
    for dimension in &ty.dimensions {
        let size = size(names, dimension, variable.name)?;
        count = count.zip(size).map(|(count, size)| count.saturating_mul(size));
    }
    let is_texture_buffer = resource.holds_constants && resource.class == RangeKind::Srv;
    Ok(Bindable {
        name: names.text(&variable.name).into(),
        declaration: variable.name,
        class: resource.class,
        is_typed: resource.is_typed,
        count,
        requested: requested(names, &variable.annotations, resource.class, false),
        group: if is_texture_buffer { Group::TextureBuffers } else { Group::Declared },
        order: index,
        path: Vec::new(),
    })
}

/// `None` for an unbounded array.
fn size(
    names: &Names<'_>,
    dimension: &Dimension<'_>,
    array: Token,
) -> Result<Option<u32>, Unknown> {
    if dimension.size.is_empty() {
        return Ok(None);
    }
    let size = constants::evaluate(names, dimension.size, dimension.scope).filter(|size| *size > 0);
    let reason = || format!("the size of the array `{}` is unknown", names.text(&array));
    size.map(Some).ok_or_else(|| Unknown { reason: reason(), at: array })
}

/// What is inside a variable of a struct type.
#[derive(Default)]
pub struct Contents {
    /// Each member that is a resource, and each element of an array of them, in order.
    pub resources: Vec<Bindable>,
    /// The way to each member that holds constants.
    pub constants: Vec<Vec<Step>>,
}

pub fn contents<'a>(names: &Names<'a>, index: usize, ty: &Type<'a>) -> Result<Contents, Unknown> {
    let variable = &names.tree.variables[index];
    let scopes = std::iter::successors(Some(variable.scope), |id| names.tree.scope(*id).parent);
    let namespaces =
        scopes.map(|id| names.tree.scope(id)).filter(|it| matches!(it.kind, ScopeKind::Namespace));
    let name = namespaces
        .filter_map(|namespace| namespace.name)
        .fold(names.text(&variable.name).to_owned(), |name, outer| {
            format!("{}::{name}", names.text(&outer))
        });
    let mut flattener =
        Flattener { names, index, contents: Contents::default(), path: Vec::new(), steps: 0 };
    flattener.value(&name, ty.base, &ty.dimensions)?;
    let mut contents = flattener.contents;
    // The variable's register for a class numbers its members of that class, used or not.
    for class in RangeKind::ALL {
        let first = requested(names, &variable.annotations, *class, true).register;
        let first = first.filter(|_| !is_in_buffer(names, variable));
        for (member, offset) in
            contents.resources.iter_mut().filter(|it| it.class == *class).zip(0..)
        {
            member.requested = Requested {
                register: first.map(|first| first.saturating_add(offset)),
                space: Some(0),
            };
        }
    }
    Ok(contents)
}

struct Flattener<'n, 'a> {
    names: &'n Names<'a>,
    index: usize,
    contents: Contents,
    path: Vec<Step>,
    steps: usize,
}

impl<'a> Flattener<'_, 'a> {
    fn value(
        &mut self,
        name: &str,
        base: Base,
        dimensions: &[Dimension<'a>],
    ) -> Result<(), Unknown> {
        const MAX_STEPS: usize = 100_000;
        const MAX_DEPTH: usize = 64;
        let (names, declaration) = (self.names, self.names.tree.variables[self.index].name);
        let unknown = |reason| Err(Unknown { reason, at: declaration });
        self.steps += 1;
        if self.steps > MAX_STEPS || self.path.len() > MAX_DEPTH {
            return unknown(format!("`{}` has too many members", names.text(&declaration)));
        }
        match (base, dimensions) {
            (Base::Unknown, _) => return unknown(format!("the type of `{name}` is unknown")),
            (Base::Numeric, _) => self.contents.constants.push(self.path.clone()),
            (Base::Struct(scope), _) if !may_hold_resources(names, scope) => {
                self.contents.constants.push(self.path.clone());
            }
            (_, [outer, inner @ ..]) => {
                let Some(size) = size(names, outer, declaration)? else {
                    return unknown(format!("`{name}` is an unbounded array inside a struct"));
                };
                for element in 0..size {
                    self.path.push(Step::Index(Some(element)));
                    self.value(&format!("{name}.{element}"), base, inner)?;
                    self.path.pop();
                }
            }
            (Base::Struct(scope), []) => {
                for member in members(names, scope) {
                    let ty = types::of_variable(names, member, member.scope);
                    let name = format!("{name}.{}", names.text(&member.name));
                    self.path.push(Step::Member(member.name.symbol));
                    self.value(&name, ty.base, &ty.dimensions)?;
                    self.path.pop();
                }
            }
            (Base::Resource(resource), []) => self.contents.resources.push(Bindable {
                name: name.into(),
                declaration,
                class: resource.class,
                is_typed: resource.is_typed,
                count: Some(1),
                requested: Requested::default(),
                group: Group::StructMembers,
                order: self.index,
                path: self.path.clone(),
            }),
        }
        Ok(())
    }
}

/// The data members of a struct, after those of its base.
pub fn members<'a>(names: &Names<'a>, structure: ScopeId) -> Vec<&'a Variable<'a>> {
    const MAX_BASES: usize = 32;
    let lineage =
        std::iter::successors(Some(structure), |scope| names.bases(*scope).first().copied());
    let lineage: Vec<_> = lineage.take(MAX_BASES).collect();
    let of_scope = |&scope: &ScopeId| names.tree.variables_in(scope);
    let is_data = |member: &&Variable<'_>| {
        !member.specifiers.intersects(Specifiers::STATIC | Specifiers::TYPEDEF)
    };
    lineage.iter().rev().flat_map(of_scope).filter(is_data).collect()
}

/// Whether a struct has a member, at any depth, that is not known to be a number.
pub fn may_hold_resources(names: &Names<'_>, structure: ScopeId) -> bool {
    let (mut seen, mut queue) = (rustc_hash::FxHashSet::from_iter([structure]), vec![structure]);
    while let Some(scope) = queue.pop() {
        for member in members(names, scope) {
            match types::of_variable(names, member, member.scope).base {
                Base::Numeric => {}
                Base::Struct(inner) => queue.extend(seen.insert(inner).then_some(inner)),
                Base::Resource(_) | Base::Unknown => return true,
            }
        }
    }
    false
}
