//! Which signatures a library's subobjects give its ray tracing shaders.

use std::collections::{HashMap, HashSet};

use super::pairing::{AssociationConflict, PairedEntryPoint, SignatureRef, UnresolvedAssociation};
use crate::bindings::{Subobject, SubobjectKind};
use crate::direct3d::raytracing::{self, Conflict};
use crate::hlsl::compare::Note;
use crate::hlsl::invocation::Flags;
use crate::hlsl::source::Location;

/// The search for a near name reads every name in the library, so only this many get one.
const MAX_SUGGESTIONS: usize = 100;

/// A name in a subobject that its library lacks.
#[derive(PartialEq, Eq, Hash)]
pub struct UnknownName {
    pub name: String,
    /// The subobject that has it.
    pub location: Location,
    pub nearest: Option<String>,
}

/// Gives each ray tracing shader the signatures of its library, which `index_of` finds by name.
/// Returns the names that the library lacks.
pub fn associate(
    paired: &mut [PairedEntryPoint],
    declared: Vec<(Subobject, Location)>,
    index_of: &HashMap<String, usize>,
    flags: &Flags,
) -> Vec<UnknownName> {
    let (subobjects, locations): (Vec<_>, Vec<_>) = declared.into_iter().unzip();
    let mut shaders =
        Vec::from_iter(paired.iter_mut().filter(|it| it.entry.library_stage.is_some()));
    if shaders.is_empty() {
        return Vec::new();
    }
    let names = shaders.iter().map(|it| it.entry.shown_name());
    let names = Vec::from_iter(names.map(|it| flags.exported_name(it).unwrap_or(it)));
    let found = raytracing::associate(&subobjects, &names);

    let Typos { unknown_names, misspelt, mut meant } =
        find_typos(found.unknown_names, &subobjects, &locations, &names);

    let given = |subobject: Option<usize>| {
        let name = &subobjects[subobject?].name;
        Some(SignatureRef { index: *index_of.get(name)?, name: Some(name.clone()) })
    };
    for (shader, signatures) in shaders.iter_mut().zip(found.shaders) {
        // With no global signature it is not compared, unless the user names one.
        shader.global = given(signatures.global.filter(|_| signatures.unresolved.is_none()));
        shader.local = given(signatures.local);
        shader.conflict = signatures
            .conflict
            .map(|it| describe(it, signatures.is_ambiguous, &subobjects, &locations).into());
        shader.unresolved = signatures.unresolved.map(|index| {
            let association = &subobjects[index];
            let reason = format!(
                "`{}` gives it `{}`, which is no subobject of this library",
                association.name,
                subobject_of(association).unwrap_or_default()
            );
            UnresolvedAssociation { reason, is_misspelt: misspelt.contains(&index) }.into()
        });
        let name = shader.entry.shown_name();
        if let Some(reason) = meant.remove(flags.exported_name(name).unwrap_or(name)) {
            shader.unresolved = Some(UnresolvedAssociation { reason, is_misspelt: true }.into());
        }
    }
    unknown_names
}

/// The names that a library lacks, and what they seem to be typos for.
struct Typos {
    unknown_names: Vec<UnknownName>,
    /// The indices of the associations whose subobject is nearly the name of one that none gives
    /// out.
    misspelt: HashSet<usize>,
    /// The shaders that a misspelt export seems to mean, each with the reason to give.
    meant: HashMap<String, String>,
}

/// `unknown` has each name with the index of the subobject that it is written in.
fn find_typos(
    unknown: Vec<(usize, String)>,
    subobjects: &[Subobject],
    locations: &[Location],
    names: &[&str],
) -> Typos {
    let given_out: HashSet<_> = subobjects.iter().filter_map(subobject_of).collect();
    let mut unknown_names = Vec::new();
    let mut misspelt = HashSet::new();
    let mut meant = HashMap::new();
    for (index, name) in unknown {
        let is_subobject = subobject_of(&subobjects[index]) == Some(&name);
        let nearest = if unknown_names.len() < MAX_SUGGESTIONS {
            nearest(&name, candidates(is_subobject, subobjects, names))
        } else {
            None
        };
        if is_subobject && nearest.is_some_and(|it| !given_out.contains(it)) {
            misspelt.insert(index);
        }
        if !is_subobject && let Some(nearest) = nearest {
            let group = subobjects.iter().find(|it| it.name == nearest).map(listed_by);
            let listed = listed_by(&subobjects[index]);
            if !listed.iter().any(|it| it == nearest) {
                let reason = format!(
                    "`{}` lists `{name}`, which may be meant for it",
                    subobjects[index].name
                );
                let shaders = group.into_iter().flatten().map(String::as_str).chain([nearest]);
                meant.extend(shaders.map(|shader| (shader.to_owned(), reason.clone())));
            }
        }
        let location = locations[index].clone();
        let nearest = nearest.map(String::from);
        unknown_names.push(UnknownName { name, location, nearest });
    }
    Typos { unknown_names, misspelt, meant }
}

/// The name of the subobject that an association gives out.
fn subobject_of(association: &Subobject) -> Option<&str> {
    match &association.kind {
        SubobjectKind::Association { subobject, .. } => Some(subobject),
        _ => None,
    }
}

/// The exports of an association, or the shaders of a hit group.
fn listed_by(subobject: &Subobject) -> &[String] {
    match &subobject.kind {
        SubobjectKind::Association { exports: names, .. } | SubobjectKind::HitGroup(names) => names,
        _ => &[],
    }
}

/// The names that could stand as an association's subobject, or else among its exports.
fn candidates<'a>(
    is_subobject: bool,
    subobjects: &'a [Subobject],
    shaders: &'a [&'a str],
) -> impl Iterator<Item = &'a str> {
    let suitable = subobjects.iter().filter(move |subobject| match subobject.kind {
        SubobjectKind::Association { .. } => false,
        SubobjectKind::HitGroup(_) => !is_subobject,
        _ => is_subobject,
    });
    let shaders = if is_subobject { &[] } else { shaders };
    suitable.map(|it| it.name.as_str()).chain(shaders.iter().copied())
}

/// A candidate that differs only in letter case, spaces around it, and a typo or two.
fn nearest<'a>(name: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    const MAX_LENGTH: usize = 100;
    let name = name.trim().to_lowercase();
    let max_typos = if name.len() < 6 { 1 } else { 2 };
    candidates
        .filter(|it| it.len() <= MAX_LENGTH && it.len().abs_diff(name.len()) <= max_typos)
        .map(|it| (strsim::osa_distance(&it.to_lowercase(), &name), it))
        .filter(|(typos, _)| *typos <= max_typos)
        .min()
        .map(|(_, it)| it)
}

fn describe(
    conflict: Conflict,
    is_ambiguous: bool,
    subobjects: &[Subobject],
    locations: &[Location],
) -> AssociationConflict {
    let name = |subobject: usize| &subobjects[subobject].name;
    let (message, at, other) = match conflict {
        Conflict::Signatures(first, second) => {
            let names = format!("`{}` and `{}`", name(first), name(second));
            let message = format!("{names} are different signatures, and both reach one shader");
            (message, second, Some(first))
        }
        Conflict::Defaults(first, second) => {
            let names = format!("`{}` and `{}`", name(first), name(second));
            let message = format!("{names} are different defaults, so a shader may get either");
            (message, second, Some(first))
        }
        Conflict::HitGroup(group) => {
            let message =
                format!("the shaders of the hit group `{}` get different signatures", name(group));
            (message, group, None)
        }
    };
    let note = |other: usize| Note {
        location: locations[other].clone(),
        message: "the other signature".into(),
    };
    AssociationConflict {
        message,
        location: locations[at].clone(),
        name: name(at).clone(),
        note: other.map(note),
        is_ambiguous,
        is_certain: conflict.is_certain(),
    }
}
