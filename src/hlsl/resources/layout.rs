//! What is inside a value, and where: its numbers with their offsets, and its resources.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::built_in::Shape;
use super::lookup::Wanted;
use super::names::{Item, Names};
use super::packing::{End, Extent, ROW};
use super::types::{Base, Instance, ResourceInstance, Size, Type};
use crate::hlsl::preprocess::{Symbol, Token};
use crate::hlsl::syntax::{Path, ScopeId};
use crate::support::limits;

/// A global variable, or a part of one.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct GlobalPart {
    pub variable: usize,
    pub path: Vec<PathStep>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum PathStep {
    /// The index of its variable.
    Member(usize),
    Index(Index),
    /// Such as `xy` or `_m31`.
    Swizzle(Symbol),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Index {
    Known(u32),
    /// The compiler knows its value, and rootsig does not.
    Constant,
    Variable,
}

pub struct TypeLayout {
    pub kind: LayoutKind,
    /// `None` if it is unknown.
    pub extent: Option<Extent>,
    /// The bytes that are not padding.
    pub data: u32,
    pub has_numbers: bool,
    /// It has a resource, or something that may be one.
    pub may_have_resources: bool,
}

pub enum LayoutKind {
    Numbers(Option<Shape>),
    Array(Rc<TypeLayout>, Size),
    Struct(Vec<Field>),
    Resource(Rc<ResourceInstance>),
    Unknown,
}

/// A member of a struct or a buffer. Fields are listed in the order of their variables.
pub struct Field {
    pub variable: usize,
    pub layout: Rc<TypeLayout>,
    /// This and `data_before` mean nothing if the struct's extent is unknown.
    pub offset: u32,
    pub data_before: u32,
    /// It has a `packoffset`, or is a bit-field.
    pub is_pinned: bool,
}

#[derive(Default)]
pub struct Layouts {
    structs: FxHashMap<ScopeId, Rc<TypeLayout>>,
    depth: usize,
    /// A template is laid out again for each use, so its members are counted.
    template_members: usize,
}

impl TypeLayout {
    fn leaf(kind: LayoutKind, extent: Option<Extent>) -> Rc<Self> {
        let data = match kind {
            LayoutKind::Numbers(Some(it)) => it.rows * it.columns * it.scalar.bytes,
            _ => 0,
        };
        let has_numbers = !matches!(kind, LayoutKind::Resource(_));
        let may_have_resources = !matches!(kind, LayoutKind::Numbers(_));
        Rc::new(Self { kind, extent, data, has_numbers, may_have_resources })
    }

    fn array(element: Rc<Self>, size: Size) -> Rc<Self> {
        let (extent, data) = match size {
            _ if !element.has_numbers => (element.extent, 0),
            Size::Known(count) => (
                element.extent.and_then(|it| it.repeated(count)),
                element.data.saturating_mul(count),
            ),
            Size::Unbounded | Size::Unknown => (None, 0),
        };
        let Self { has_numbers, may_have_resources, .. } = *element;
        Rc::new(Self {
            kind: LayoutKind::Array(element, size),
            extent,
            data,
            has_numbers,
            may_have_resources,
        })
    }

    /// The innermost member whose size is unknown.
    pub fn unknown_member(&self) -> Option<usize> {
        match &self.kind {
            LayoutKind::Array(element, _) => element.unknown_member(),
            LayoutKind::Struct(fields) => {
                let field = fields.iter().find(|it| it.layout.extent.is_none())?;
                field.layout.unknown_member().or(Some(field.variable))
            }
            LayoutKind::Numbers(_) | LayoutKind::Resource(_) | LayoutKind::Unknown => None,
        }
    }

    pub fn field(&self, variable: usize) -> Option<&Field> {
        let LayoutKind::Struct(fields) = &self.kind else { return None };
        let sorted = fields.binary_search_by_key(&variable, |it| it.variable).ok();
        // Only several bases can put them out of order.
        sorted
            .map(|index| &fields[index])
            .or_else(|| fields.iter().find(|it| it.variable == variable))
    }
}

impl Layouts {
    pub fn of(&mut self, names: &Names<'_>, ty: Type) -> Rc<TypeLayout> {
        const MAX_DIMENSIONS: usize = 32;
        let Type { base, dimensions } = ty.without_buffer();
        let element = match base {
            _ if dimensions.len() > MAX_DIMENSIONS => {
                return TypeLayout::leaf(LayoutKind::Unknown, None);
            }
            Base::Numeric(shape) => {
                let extent = shape.map(|it| Extent::of(it, names.flags.packs_row_major));
                TypeLayout::leaf(LayoutKind::Numbers(shape), extent)
            }
            Base::Enum(shape) => {
                TypeLayout::leaf(LayoutKind::Numbers(shape), shape.map(Extent::of_enum))
            }
            Base::Resource(resource) => {
                TypeLayout::leaf(LayoutKind::Resource(resource), Some(Extent::EMPTY))
            }
            Base::Struct(instance) => self.of_struct(names, &instance),
            Base::Unknown => TypeLayout::leaf(LayoutKind::Unknown, None),
        };
        dimensions.into_iter().rev().fold(element, TypeLayout::array)
    }

    fn of_struct(&mut self, names: &Names<'_>, instance: &Instance) -> Rc<TypeLayout> {
        if let Some(known) = self.structs.get(&instance.scope).filter(|_| instance.is_plain()) {
            return Rc::clone(known);
        }
        let unknown = TypeLayout::leaf(LayoutKind::Unknown, None);
        let is_within_limits = self.depth < limits::TYPE_NESTING.max
            && (instance.is_plain() || self.template_members < limits::TEMPLATE_MEMBERS.max);
        let Some(fields) = is_within_limits.then(|| names.fields(instance)).flatten() else {
            return unknown;
        };
        let remember = |this: &mut Self, layout: &Rc<TypeLayout>| {
            if instance.is_plain() {
                this.structs.insert(instance.scope, Rc::clone(layout));
            }
        };
        // In a shader that does not compile, a struct can contain itself. This ends the recursion.
        remember(self, &unknown);
        self.depth += 1;
        if !instance.is_plain() {
            self.template_members += fields.len() + 1;
        }
        let layout = self.pack(names, fields, Extent::in_struct);
        self.depth -= 1;
        remember(self, &layout);
        layout
    }

    /// Lays out the members of a struct or a buffer. Those with no `packoffset` follow the rest.
    pub fn pack(
        &mut self,
        names: &Names<'_>,
        members: Vec<(usize, Type)>,
        adapt: fn(Extent) -> Extent,
    ) -> Rc<TypeLayout> {
        let mut fields = Vec::from_iter(members.into_iter().map(|(variable, ty)| {
            let pinned = pinned_offset(names, variable);
            Field {
                variable,
                layout: self.of(names, ty),
                offset: pinned.unwrap_or(0),
                data_before: 0,
                is_pinned: pinned.is_some(),
            }
        }));
        let extent = place(names, &mut fields, adapt).map(Extent::of_struct);
        let mut by_offset = Vec::from_iter(&mut fields);
        by_offset.sort_by_key(|it| it.offset);
        let mut data = 0u32;
        for field in by_offset {
            // Bit-fields share their bytes.
            field.data_before = data.min(field.offset);
            data = field.data_before.saturating_add(field.layout.data);
        }
        let has_numbers = fields.iter().any(|it| it.layout.has_numbers);
        let may_have_resources = fields.iter().any(|it| it.layout.may_have_resources);
        Rc::new(TypeLayout {
            kind: LayoutKind::Struct(fields),
            extent,
            data,
            has_numbers,
            may_have_resources,
        })
    }
}

/// Gives each field its offset, and returns the end of the last.
fn place(names: &Names<'_>, fields: &mut [Field], adapt: fn(Extent) -> Extent) -> Option<u32> {
    let mut end = End::default();
    for field in fields.iter().filter(|it| it.is_pinned) {
        end.offset = field.offset.checked_add(field.layout.extent?.size)?.max(end.offset);
    }
    // The size of the last bit-field's type, and the bits that are left in it.
    let mut spare: Option<(u32, u32)> = None;
    for field in fields.iter_mut().filter(|field| !field.is_pinned) {
        let extent = adapt(field.layout.extent?);
        let Some(width) = bit_width(names, field.variable)? else {
            field.offset = end.add(extent)?;
            spare = None;
            continue;
        };
        field.is_pinned = true;
        let bits_left = match spare {
            // The bit-field shares the bytes of the one before it.
            Some((size, bits_left)) if size == extent.size && (1..=bits_left).contains(&width) => {
                field.offset = end.offset - extent.size;
                bits_left - width
            }
            _ => {
                field.offset = end.add(extent)?;
                extent.size.saturating_mul(8).saturating_sub(width)
            }
        };
        spare = Some((extent.size, bits_left));
    }
    Some(end.offset)
}

/// `None` if the width is unknown, and `Some(None)` for a member that is not a bit-field.
fn bit_width(names: &Names<'_>, variable: usize) -> Option<Option<u32>> {
    let annotations = &names.tree.variables[variable].annotations;
    let context = names.at_variable(variable);
    // `uint mode : BITS` is parsed as a semantic, and is a width if `BITS` names a constant.
    let is_constant = |name: &&Token| {
        let meanings = context.find(&Path::of(**name), Wanted::Any);
        matches!(meanings[..], [Item::Variable(index)] if !names.is_field(index))
    };
    let named_width = annotations.semantic.as_ref().filter(is_constant).map(std::slice::from_ref);
    match annotations.bits.or(named_width) {
        Some(tokens) => context.integer(tokens).map(Some),
        None => Some(None),
    }
}

/// From `packoffset(c1.y)`, or from `register(c1)` on a loose global.
fn pinned_offset(names: &Names<'_>, variable: usize) -> Option<u32> {
    let annotations = &names.tree.variables[variable].annotations;
    let registers = annotations.registers.iter().filter(|_| names.block_of(variable).is_none());
    annotations.pack_offset.iter().chain(registers).find_map(|tokens| {
        let text: String = tokens.iter().map(|it| names.text(it).to_ascii_lowercase()).collect();
        let (row, component) = text.split_once('.').unwrap_or((&text, "x"));
        let component = ["xr", "yg", "zb", "wa"].iter().position(|it| it.contains(component))?;
        let row: u32 = row.strip_prefix('c')?.parse().ok()?;
        row.checked_mul(ROW)?.checked_add(4 * component as u32)
    })
}
