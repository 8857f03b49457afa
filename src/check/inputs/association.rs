//! Which signatures a library's subobjects give its ray tracing shaders.

use std::collections::HashMap;

use super::pairing::{AssociationConflict, Given, PairedEntryPoint};
use crate::bindings::Subobject;
use crate::direct3d::raytracing::{self, Conflict};
use crate::hlsl::compare::Note;
use crate::hlsl::invocation::Flags;
use crate::hlsl::source::Location;

/// Gives each ray tracing shader the signatures of its library, which `index_of` finds by name.
/// Returns the names that the library lacks, with the places that have them.
pub fn associate(
    paired: &mut [PairedEntryPoint],
    declared: Vec<(Subobject, Location)>,
    index_of: &HashMap<String, usize>,
    flags: &Flags,
) -> Vec<(String, Location)> {
    let (subobjects, locations): (Vec<_>, Vec<_>) = declared.into_iter().unzip();
    let mut shaders =
        Vec::from_iter(paired.iter_mut().filter(|it| it.entry.library_stage.is_some()));
    if shaders.is_empty() {
        return Vec::new();
    }
    let names = shaders.iter().map(|it| it.entry.shown_name());
    let found = raytracing::associate(
        &subobjects,
        &Vec::from_iter(names.map(|it| flags.exported_name(it).unwrap_or(it))),
    );
    let name = |subobject: usize| subobjects[subobject].name.clone();
    let given = |subobject: Option<usize>| {
        Some(Given { index: *index_of.get(&name(subobject?))?, name: subobject.map(name) })
    };
    let describe = |conflict| {
        let (message, at, note) = match conflict {
            Conflict::Signatures(first, second) => (
                format!(
                    "`{}` and `{}` are different signatures, and both reach one shader",
                    name(first),
                    name(second)
                ),
                second,
                Some(Note {
                    location: locations[first].clone(),
                    message: "the other signature".into(),
                }),
            ),
            Conflict::HitGroup(group) => (
                format!("the shaders of the hit group `{}` get different signatures", name(group)),
                group,
                None,
            ),
        };
        AssociationConflict {
            message,
            location: locations[at].clone(),
            name: name(at),
            is_ambiguous: note.is_some(),
            note,
        }
        .into()
    };
    for (shader, it) in shaders.iter_mut().zip(found.shaders) {
        (shader.global, shader.local, shader.conflict) =
            (given(it.global), given(it.local), it.conflict.map(describe));
    }
    found
        .unknown_names
        .into_iter()
        .map(|(subobject, name)| (name, locations[subobject].clone()))
        .collect()
}
