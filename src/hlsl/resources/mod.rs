//! Which resources an entry point uses, and which registers DXC gives them, from its source.
//!
//! ```text
//! declare ─▶ names ─ lookup, evaluate ─▶ reach ─▶ bindable ─▶ requests ─▶ allocate ─▶ usage
//!                    types, constants             uniforms, layout, reads
//! ```
//!
//! A resource counts as used if the entry point may reach it. DXC also drops those that only dead
//! code uses, so this can count too many, and then shift the registers that DXC assigns.

mod allocate;
mod bindable;
mod binding_table;
mod buffer_usage;
mod built_in;
mod constants;
mod declare;
mod evaluate;
mod heap;
mod layout;
mod lookup;
mod names;
mod packing;
mod reach;
mod reads;
mod registers;
mod requests;
mod stage;
#[cfg(test)]
mod tests;
mod types;
mod uniforms;
mod usage;
mod wrong_class;

use std::sync::Arc;

#[cfg(feature = "cli")]
pub use buffer_usage::{BufferUsage, MemberRead};
pub use built_in::is_subobject_type;
#[cfg(feature = "cli")]
pub use heap::Heap;
#[cfg(feature = "cli")]
pub use packing::tightest_order;
use rustc_hash::FxHashMap;
pub use usage::{
    Analysis, Certainty, HeapUse, InSource, ResourceUsage, Unchecked, UncheckedReason,
    UsedResource, WrongClass,
};

use self::allocate::Allocation;
use self::bindable::{Bindable, UsedSet};
use self::binding_table::BindingTable;
use self::buffer_usage::buffer_usage;
use self::names::{Names, Unknown};
use self::reach::{Reached, Search};
use self::stage::Semantics;
use self::uniforms::{Buffer, Uniforms};
use super::invocation::{Flags, Profile};
use super::preprocess::Unit;
use super::problem::ShaderProblemKind;
use super::syntax::{Declarations, Function, Specifiers};
use crate::Compiler;
use crate::bindings::{Resource, Stage};
use crate::direct3d::input_layout;
use crate::signature::RangeKind;

/// Analyses the entry points of one shader.
pub struct Analyser<'a> {
    names: Names<'a>,
    compiler: Compiler,
    /// Made on first use, since only an entry point with a signature is analysed.
    shared: Option<Result<ShaderFacts, Unchecked>>,
}

/// What is worked out once for a shader, and serves all its entry points.
struct ShaderFacts {
    search: Search,
    uniforms: Uniforms,
    table: BindingTable,
    wrong_classes: Arc<[WrongClass]>,
}

/// What one entry point or exported function uses, before registers are assigned.
struct FunctionUses {
    reached: Reached,
    used: UsedSet,
    /// A member of a buffer that cannot be looked into, and so may hold more resources.
    unknown_member: Option<Unknown>,
}

impl<'a> Analyser<'a> {
    pub fn new(
        unit: &'a Unit<'a>,
        tree: &'a Declarations<'a>,
        flags: &'a Flags,
        compiler: Compiler,
    ) -> Self {
        Self { names: Names::new(unit, tree, flags), compiler, shared: None }
    }

    /// The stage that the function's `[shader("...")]` attribute names.
    pub fn shader_attribute(&self, function: &Function<'a>) -> Option<String> {
        stage::attribute(&self.names, function, "shader")
    }

    /// Whether the function's attributes or semantics make it an entry point. Semantics count for
    /// a function in a header only if they also give its stage.
    pub fn looks_like_entry_point(&self, function: &Function<'a>) -> bool {
        let names = &self.names;
        if self.shader_attribute(function).is_some()
            || stage::by_attributes(names, function, false).is_some()
        {
            return true;
        }
        let is_in_main_file =
            || names.unit.trace.files.first() == Some(&names.locate(function.name.name).file);
        if !stage::may_have_semantics(names, function) {
            return false;
        }
        let semantics = Semantics::of(names, function);
        semantics.suit_an_entry_point(names)
            && (semantics.stage(names).is_some() || is_in_main_file())
    }

    /// Returns an analysis for each of `entries`. A library's entry points share their registers.
    /// Any other shader is compiled for one entry point.
    pub fn analyse(&mut self, entries: &[&'a Function<'a>], is_library: bool) -> Vec<Analysis> {
        let names = &self.names;
        let shared = match self.shared.get_or_insert_with(|| ShaderFacts::new(names, self.compiler))
        {
            Ok(shared) => shared,
            Err(unchecked) => {
                let at = |entry: &&Function<'_>| Unchecked {
                    location: names.locate(entry.name.name),
                    ..unchecked.clone()
                };
                return entries.iter().map(at).map(Err).collect();
            }
        };
        let ShaderFacts { search, uniforms, table, wrong_classes } = shared;
        let others = if is_library { &names.tree.functions[..] } else { &[] };
        let exported = others.iter().filter(|it| it.specifiers.contains(Specifiers::EXPORT));
        let compiled = entries.iter().copied().chain(exported);
        let all_uses = Vec::from_iter(compiled.map(|function| {
            let reached = search.reach(names, function)?;
            let (used, unknown_member) =
                bindable::collect(names, uniforms, &reached, &search.budget)?;
            Ok(FunctionUses { reached, used, unknown_member })
        }));
        let used: Vec<_> = all_uses.iter().flatten().map(|uses| &uses.used).collect();
        let default_space = names.flags.auto_binding_space.or((!is_library).then_some(0));
        let allocation = allocate::assign(names, uniforms, &used, table, default_space);
        let unchecked =
            |kind, Unknown { reason, at }| Unchecked::new(kind, reason, &names.locate(at));
        let analyse_entry = |entry: &Function<'a>, uses: &Result<FunctionUses, Unknown>| {
            let uses = uses.as_ref().map_err(Unknown::clone)?;
            let allocation = allocation.as_ref().map_err(Unknown::clone)?;
            let usage = usage(names, entry, &uses.reached, &uses.used, allocation)?;
            let unknown_member = uses
                .unknown_member
                .clone()
                .map(|member| unchecked(UncheckedReason::UnknownMember, member));
            let wrong_classes = Arc::clone(wrong_classes);
            Ok(Arc::new(ResourceUsage { unknown_member, wrong_classes, ..usage }))
        };
        let analyses = entries.iter().zip(&all_uses).map(|(entry, uses)| {
            analyse_entry(entry, uses).map_err(|unknown| Unchecked {
                stage: stage_of(names, entry, &Semantics::of(names, entry), false),
                ..unchecked(UncheckedReason::UnknownResources, unknown)
            })
        });
        analyses.collect()
    }
}

impl ShaderFacts {
    fn new(names: &Names<'_>, compiler: Compiler) -> Result<Self, Unchecked> {
        let unit = names.unit;
        let start = unit.map.locate(unit.start);
        let is_partly_read = unit.problems.iter().any(|problem| {
            matches!(
                problem.kind,
                ShaderProblemKind::MissingInclude(_) | ShaderProblemKind::Preprocessor(_)
            )
        });
        // A stray string is most likely the lost end of the signature.
        if is_partly_read || !names.tree.stray_strings.is_empty() {
            return Err(Unchecked::new(
                UncheckedReason::PartlyRead,
                "the shader was not read whole",
                &start,
            ));
        }
        let table = BindingTable::read(unit, names.flags);
        let table = table.map_err(|error| {
            Unchecked::new(UncheckedReason::UnknownResources, format!("{error:#}"), &start)
        })?;
        let mut uniforms = Uniforms::new(names);
        let search = Search::new(names, compiler, &mut |it| uniforms.may_be_writable(names, it));
        let wrong_classes = wrong_class::find(names, &uniforms);
        Ok(Self { search, uniforms, table, wrong_classes })
    }
}

fn stage_of<'a>(
    names: &Names<'a>,
    entry: &Function<'a>,
    semantics: &Semantics,
    dispatches_mesh: bool,
) -> Option<Stage> {
    let inferred = stage::by_attributes(names, entry, dispatches_mesh).or(semantics.stage(names));
    match names.flags.target {
        _ if inferred.is_some_and(Stage::is_ray_tracing) => inferred,
        Some(Profile::Shader(stage, _))
            if names.text(&entry.name.name) == names.flags.entry_name() =>
        {
            Some(stage)
        }
        // One profile for a file of several entry points can only be meant for some of them.
        Some(Profile::Shader(stage, _)) => inferred.or(Some(stage)),
        _ => inferred,
    }
}

/// The resources of one entry point with their registers, in DXC's order.
fn used_resources(names: &Names<'_>, used: &UsedSet, allocation: &Allocation) -> Vec<UsedResource> {
    let mut placed = Vec::from_iter(
        used.iter().filter_map(|(bindable, used)| Some((allocation.get_full(bindable)?, used))),
    );
    placed.sort_by_key(|((index, ..), _)| *index);
    // For each class and space, the registers so far that went to resources which may not be used.
    let mut doubtful_counts = FxHashMap::<_, u32>::default();
    let mut resources = Vec::with_capacity(placed.len());
    for ((_, bindable, (request, registers)), used) in placed {
        let is_globals = *bindable == Bindable::Buffer(Buffer::Globals);
        let declaration =
            if is_globals { names.tree.variables[used.variable].name } else { request.declaration };
        let is_predicted = request.is_predicted && registers.is_assigned();
        let doubtful_before =
            doubtful_counts.entry((registers.class, registers.space)).or_default();
        let slack = if is_predicted { registers.lower.min(*doubtful_before) } else { 0 };
        if used.is_doubtful {
            *doubtful_before = doubtful_before.saturating_add(request.count.unwrap_or(1));
        }
        let unsized_layout = used.layout.as_ref().filter(|layout| layout.extent.is_none());
        let unsized_member = unsized_layout.and_then(|layout| layout.unknown_member());
        let source = InSource {
            slack,
            is_unordered: matches!(bindable, Bindable::Inner(..))
                && request.requested.register.is_none(),
            unsized_member: unsized_member
                .map(|member| names.text(&names.tree.variables[member].name).into()),
            loose_global: is_globals.then(|| names.text(&declaration).into()),
            declaration: names.locate(declaration),
            first_use: names.locate(used.at),
            certainty: Certainty::in_source(used.is_doubtful),
            is_counter_doubtful: used.has_counter && !used.is_counter_certain,
            is_predicted,
            is_texture: request.is_texture,
            is_comparison_sampler: request.is_comparison_sampler,
            is_array: request.count != Some(1),
            buffer: buffer_usage(names, *bindable, used)
                .filter(|_| request.class == RangeKind::Cbv)
                .map(Box::new),
        };
        resources.push(UsedResource {
            registers: Resource { has_counter: used.has_counter, ..*registers },
            name: Some(request.name.clone()),
            source: Some(source),
        });
    }
    resources
}

fn usage<'a>(
    names: &Names<'a>,
    entry: &Function<'a>,
    reached: &Reached,
    used: &UsedSet,
    allocation: &Allocation,
) -> Result<ResourceUsage, Unknown> {
    let resources = used_resources(names, used, allocation);
    let heaps = Vec::from_iter(reached.heaps.iter().map(|(heap, used)| HeapUse {
        heap: *heap,
        location: names.locate(used.first),
        certainty: Certainty::in_source(used.is_doubtful),
    }));

    let semantics = Semantics::of(names, entry);
    let stage = stage_of(names, entry, &semantics, reached.dispatches_mesh);
    if stage.is_none() && !(resources.is_empty() && heaps.is_empty()) {
        return Err(Unknown {
            reason: "its stage is unknown; pass -T".into(),
            at: entry.name.name,
        });
    }
    let supplied = semantics.inputs.iter().find(|semantic| {
        stage == Some(Stage::Vertex) && input_layout::is_supplied(names.text(semantic))
    });
    let vertex_input =
        supplied.map(|semantic| (names.text(semantic).into(), names.locate(*semantic)));
    let is_in_library = names.flags.is_library() || stage.is_some_and(Stage::is_ray_tracing);
    Ok(ResourceUsage {
        stage,
        is_in_library,
        lacks_library_flags: is_in_library && !names.flags.is_library(),
        is_validated_with_library: is_in_library && !names.flags.skips_validation,
        resources,
        heaps,
        vertex_input,
        ..ResourceUsage::default()
    })
}
