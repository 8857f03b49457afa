//! The findings on static samplers: against a shader's declaration, and between local signatures.

use std::collections::BTreeMap;

use indexmap::IndexMap;

use super::compared_signature::{ComparedSignature, ComparedSignatures};
use super::{Checker, Comparisons, message};
use crate::bindings::{Resource, Stage};
use crate::check::findings::identity::label;
use crate::check::findings::{Finding, FindingIdentity};
use crate::check::inputs::tree::{Permutation, ShaderSet, Tree};
use crate::check::rules::Rule;
use crate::direct3d::samplers::{self, Redefinition};
use crate::signature::{RangeKind, Site, StaticSampler};

impl Checker<'_, '_> {
    pub fn check_samplers(&mut self, stage: Stage) {
        let resources = &self.usage.resources;
        for resource in resources.iter().filter(|it| it.registers.class == RangeKind::Sampler) {
            // A container's list of resources does not tell the two kinds apart.
            let Some(source) = &resource.source else { continue };
            let registers = &resource.registers;
            let is_comparison = source.is_comparison_sampler;
            for compared in [self.global].into_iter().chain(self.local) {
                let Some(violation) =
                    samplers::check_kind(&compared.signature, stage, registers, is_comparison)
                else {
                    continue;
                };
                let declared =
                    if is_comparison { "SamplerComparisonState" } else { "SamplerState" };
                let title =
                    format!("{} is a `{declared}`, and {}", label(resource), violation.message);
                let rule = Rule::of_violation(violation.kind);
                let finding = self.about(rule, title, resource, message::USED_HERE);
                self.sink.fault(finding, resource.name.as_deref(), |finding| {
                    finding.notes.push(compared.note(violation.site, "the static sampler"));
                    finding.help = Some(violation.fix);
                });
            }
        }
    }
}

/// Reports each static sampler that another local signature of its library defines differently.
pub fn compare_locals(
    tree: &Tree,
    compared_signatures: &ComparedSignatures<'_>,
    comparisons: &mut Comparisons,
) {
    for (permutation, locals) in locals_by_library(tree, compared_signatures) {
        let (indices, locals): (Vec<_>, Vec<_>) = locals.into_iter().unzip();
        let signatures = Vec::from_iter(locals.iter().map(|it| &it.signature));
        let shaders = ShaderSet::from_iter([permutation.shader.clone()]);
        for Redefinition { signature, violation, first: (other, sampler) } in
            samplers::redefinitions(&signatures)
        {
            let StaticSampler { register, space, .. } = signatures[other].static_samplers[sampler];
            let registers = Resource::new(RangeKind::Sampler, space, register..=register);
            let location = locals[signature].locate(violation.site);
            let finding = Finding {
                about: FindingIdentity::Name(FindingIdentity::resource_name(None, &registers)),
                notes: vec![
                    locals[other].note(Some(Site::Sampler(sampler)), "the other definition"),
                ],
                help: Some(violation.fix),
                ..Finding::new(Rule::of_violation(violation.kind), violation.message, location)
            };
            comparisons.by_signature.entry(indices[signature]).or_default().add(
                finding,
                &shaders,
                |_| {},
            );
        }
    }
}

/// The local signatures that each library's shaders get, by their indices in the tree.
fn locals_by_library<'t, 'a>(
    tree: &'t Tree,
    compared_signatures: &'t ComparedSignatures<'a>,
) -> IndexMap<&'t Permutation, BTreeMap<usize, &'t ComparedSignature<'a>>> {
    let mut libraries = IndexMap::<_, BTreeMap<_, _>>::new();
    for (paired, permutations) in &tree.entry_points {
        if let Some((given, compared)) =
            paired.local.as_ref().zip(compared_signatures.get(&paired.local))
            && !paired.conflict.as_ref().is_some_and(|it| it.is_ambiguous)
        {
            for permutation in permutations {
                libraries.entry(permutation).or_default().insert(given.index, compared);
            }
        }
    }
    libraries
}
