//! Which signatures each shader of a library gets: "Subobject association behavior" in
//! Raytracing.md.

use std::collections::{HashMap, HashSet};

use crate::bindings::{Subobject, SubobjectKind};

/// What a library's subobjects come to. Each subobject is given by its index.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Associations {
    /// One for each shader.
    pub shaders: Vec<Signatures>,
    /// Each name that is not in this library, with the subobject that has it. It may be in another.
    pub unknown_names: Vec<(usize, String)>,
}

/// The signatures that a library gives one shader. The application may override them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Signatures {
    /// Its global signature, or the first of those that conflict.
    pub global: Option<usize>,
    /// Likewise, its local one.
    pub local: Option<usize>,
    /// Why creating the state object would fail.
    pub conflict: Option<Conflict>,
}

/// Associations that contradict each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Conflict {
    /// These two different signatures of one kind both reach the shader.
    Signatures(usize, usize),
    /// The shaders of this hit group get different signatures.
    HitGroup(usize),
}

/// The signatures of one kind that reach a shader by one step. Two are enough to show a conflict.
#[derive(Clone, Copy, Default)]
struct Reaching {
    first: Option<usize>,
    rival: Option<usize>,
}

/// `shaders` are the names that the library exports.
pub fn associate(subobjects: &[Subobject], shaders: &[&str]) -> Associations {
    let declared: HashSet<_> = subobjects.iter().map(|it| &*it.name).collect();
    let exported: HashSet<_> = shaders.iter().copied().collect();
    let mut found =
        Associations { shaders: vec![Signatures::default(); shaders.len()], ..Default::default() };
    // For each subobject, the exports that it is given to. An empty list makes it a default.
    let mut given: HashMap<&str, Vec<&[String]>> = HashMap::new();
    let mut groups = Vec::new();
    for (index, it) in subobjects.iter().enumerate() {
        let names: Vec<_> = match &it.kind {
            SubobjectKind::Association { subobject, exports } => {
                given.entry(subobject).or_default().push(exports);
                exports.iter().chain([subobject]).collect()
            }
            SubobjectKind::HitGroup(members) => {
                groups.push((index, &*it.name, members));
                members.iter().collect()
            }
            _ => Vec::new(),
        };
        let is_unknown =
            |name: &&String| !declared.contains(name.as_str()) && !exported.contains(name.as_str());
        found
            .unknown_names
            .extend(names.into_iter().filter(is_unknown).map(|it| (index, it.clone())));
    }

    let definition = |index: Option<usize>| index.map(|it| &subobjects[it].kind);
    let add = |to: &mut Reaching, new: Reaching| {
        for index in new.first.into_iter().chain(new.rival) {
            if definition(Some(*to.first.get_or_insert(index))) != definition(Some(index)) {
                to.rival.get_or_insert(index);
            }
        }
    };
    for is_global in [true, false] {
        let (mut default, mut explicit) = (Reaching::default(), HashMap::<&str, Reaching>::new());
        for (index, Subobject { name, kind }) in subobjects.iter().enumerate() {
            if let (SubobjectKind::GlobalSignature(_), true)
            | (SubobjectKind::LocalSignature(_), false) = (kind, is_global)
            {
                let own = Reaching { first: Some(index), rival: None };
                let lists = given.remove(&**name).unwrap_or_default();
                if lists.is_empty() || lists.iter().any(|exports| exports.is_empty()) {
                    add(&mut default, own);
                }
                lists
                    .into_iter()
                    .flatten()
                    .for_each(|it| add(explicit.entry(it).or_default(), own));
            }
        }
        for (_, name, members) in &groups {
            if let Some(&own) = explicit.get(name) {
                members.iter().for_each(|it| add(explicit.entry(it).or_default(), own));
            }
        }
        let reaching = |name: &str| explicit.get(name).copied().unwrap_or(default);
        let mut in_split_group = HashMap::new();
        for (group, _, members) in &groups {
            let members = members.iter().map(String::as_str).filter(|it| exported.contains(it));
            let own: Vec<_> = members.clone().map(|it| definition(reaching(it).first)).collect();
            if own.windows(2).any(|pair| pair[0] != pair[1]) {
                in_split_group.extend(members.map(|it| (it, Conflict::HitGroup(*group))));
            }
        }
        for (name, shader) in shaders.iter().zip(&mut found.shaders) {
            let Reaching { first, rival } = reaching(name);
            *(if is_global { &mut shader.global } else { &mut shader.local }) = first;
            let rivals = first.zip(rival).map(|(first, rival)| Conflict::Signatures(first, rival));
            shader.conflict = shader.conflict.or(rivals).or(in_split_group.get(name).copied());
        }
    }
    found
}
