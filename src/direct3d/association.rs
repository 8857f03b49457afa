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
    /// Why creating the state object would fail, or else why it may.
    pub conflict: Option<Conflict>,
    /// Two different signatures of one kind reach it.
    pub is_ambiguous: bool,
    /// An association that gives it a subobject which this library lacks. That may be a signature,
    /// and would then take the place of a default.
    pub unresolved: Option<usize>,
}

/// Associations that contradict each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Conflict {
    /// Associations give the shader both of these different signatures of one kind.
    Signatures(usize, usize),
    /// The shaders of this hit group get different signatures.
    HitGroup(usize),
    /// These two different signatures of one kind are both defaults, and the choice is unspecified.
    Defaults(usize, usize),
}

impl Conflict {
    /// Whether the specification says that Direct3D refuses it.
    pub fn is_certain(self) -> bool {
        !matches!(self, Self::Defaults(..))
    }
}

/// `shaders` are the names that the library exports.
pub fn associate(subobjects: &[Subobject], shaders: &[&str]) -> Associations {
    let library = Library::new(subobjects, shaders);
    let [global, local] = [true, false].map(|is_global| Choices::new(&library, is_global));
    let (unresolved, unresolved_default) = library.unresolved();
    let unresolved = |shader: &str| {
        let takes_default = [&global, &local].iter().any(|it| !it.explicit.contains_key(shader));
        unresolved.get(shader).copied().or(unresolved_default.filter(|_| takes_default))
    };
    let mut split_groups = HashMap::new();
    for &(group, _, members) in &library.groups {
        let is_known = |name: &&str| library.exported.contains(name) && unresolved(name).is_none();
        let members = Vec::from_iter(members.iter().map(String::as_str).filter(is_known));
        if global.must_differ(&members) || local.must_differ(&members) {
            split_groups.extend(members.into_iter().map(|it| (it, Conflict::HitGroup(group))));
        }
    }
    let signatures = |&shader: &&str| {
        let unresolved = unresolved(shader);
        let rivals = [&global, &local].into_iter().filter_map(|it| it.rivals(shader));
        let conflicts = rivals.clone().chain(split_groups.get(shader).copied());
        Signatures {
            global: global.reaching(shader).first,
            local: local.reaching(shader).first,
            conflict: conflicts
                .filter(|it| it.is_certain() || unresolved.is_none())
                .min_by_key(|it| !it.is_certain()),
            is_ambiguous: rivals.count() > 0,
            unresolved,
        }
    };
    Associations {
        shaders: shaders.iter().map(signatures).collect(),
        unknown_names: library.unknown_names(),
    }
}

/// The subobjects by their kinds.
struct Library<'a> {
    subobjects: &'a [Subobject],
    declared: HashSet<&'a str>,
    exported: HashSet<&'a str>,
    /// Each with its index, the subobject that it gives out and its exports.
    associations: Vec<(usize, &'a str, &'a [String])>,
    /// Each with its index, its name and its shaders.
    groups: Vec<(usize, &'a str, &'a [String])>,
}

impl<'a> Library<'a> {
    fn new(subobjects: &'a [Subobject], shaders: &[&'a str]) -> Self {
        let (mut associations, mut groups) = (Vec::new(), Vec::new());
        for (index, Subobject { name, kind }) in subobjects.iter().enumerate() {
            match kind {
                SubobjectKind::Association { subobject, exports } => {
                    associations.push((index, subobject.as_str(), exports.as_slice()));
                }
                SubobjectKind::HitGroup(members) => {
                    groups.push((index, name.as_str(), members.as_slice()));
                }
                _ => {}
            }
        }
        let declared = subobjects.iter().map(|it| it.name.as_str()).collect();
        let exported = shaders.iter().copied().collect();
        Self { subobjects, declared, exported, associations, groups }
    }

    fn unknown_names(&self) -> Vec<(usize, String)> {
        let is_unknown = |name: &&String| {
            !self.declared.contains(name.as_str()) && !self.exported.contains(name.as_str())
        };
        let mut unknown = Vec::new();
        for (index, Subobject { kind, .. }) in self.subobjects.iter().enumerate() {
            let names: Vec<_> = match kind {
                SubobjectKind::Association { subobject, exports } => {
                    exports.iter().chain([subobject]).collect()
                }
                SubobjectKind::HitGroup(members) => members.iter().collect(),
                _ => continue,
            };
            unknown.extend(names.into_iter().filter(is_unknown).map(|it| (index, it.clone())));
        }
        unknown
    }

    /// Of the associations whose subobject is not here: the first that lists each shader or its hit
    /// group, and the first that is a default.
    fn unresolved(&self) -> (HashMap<&'a str, usize>, Option<usize>) {
        let (mut explicit, mut default) = (HashMap::new(), None);
        for &(index, subobject, exports) in &self.associations {
            if !self.declared.contains(subobject) {
                default = default.or(exports.is_empty().then_some(index));
                for export in exports {
                    explicit.entry(export.as_str()).or_insert(index);
                }
            }
        }
        for &(_, name, members) in &self.groups {
            if let Some(&index) = explicit.get(name) {
                for member in members {
                    explicit.entry(member).or_insert(index);
                }
            }
        }
        (explicit, default)
    }
}

/// The signatures of one kind that reach a shader by one step. Two are enough to show a conflict.
#[derive(Clone, Copy, Default)]
struct Reaching {
    first: Option<usize>,
    rival: Option<usize>,
}

impl Reaching {
    fn add(&mut self, index: usize, subobjects: &[Subobject]) {
        if subobjects[*self.first.get_or_insert(index)].kind != subobjects[index].kind {
            self.rival.get_or_insert(index);
        }
    }
}

/// Where a library's global signatures go, or else its local ones.
struct Choices<'a> {
    /// By the name of a shader or a hit group.
    explicit: HashMap<&'a str, Reaching>,
    default: Reaching,
    /// The bytes of each signature, by its index.
    blobs: HashMap<usize, &'a [u8]>,
    default_blobs: HashSet<&'a [u8]>,
}

impl<'a> Choices<'a> {
    fn new(library: &Library<'a>, is_global: bool) -> Self {
        let subobjects = library.subobjects;
        // For each subobject, the exports that it is given to. An empty list makes it a default.
        let mut given = HashMap::<_, Vec<_>>::new();
        for &(_, subobject, exports) in &library.associations {
            given.entry(subobject).or_default().push(exports);
        }
        let (mut explicit, mut default) = (HashMap::<&str, Reaching>::new(), Reaching::default());
        let (mut blobs, mut default_blobs) = (HashMap::new(), HashSet::new());
        for (index, Subobject { name, kind }) in subobjects.iter().enumerate() {
            let ((SubobjectKind::GlobalSignature(blob), true)
            | (SubobjectKind::LocalSignature(blob), false)) = (kind, is_global)
            else {
                continue;
            };
            blobs.insert(index, blob.as_slice());
            let lists = given.remove(name.as_str()).unwrap_or_default();
            if lists.is_empty() || lists.iter().any(|exports| exports.is_empty()) {
                default.add(index, subobjects);
                default_blobs.insert(blob.as_slice());
            }
            for export in lists.into_iter().flatten() {
                explicit.entry(export).or_default().add(index, subobjects);
            }
        }
        for &(_, name, members) in &library.groups {
            let Reaching { first, rival } = explicit.get(name).copied().unwrap_or_default();
            for index in first.into_iter().chain(rival) {
                for member in members {
                    explicit.entry(member).or_default().add(index, subobjects);
                }
            }
        }
        Self { explicit, default, blobs, default_blobs }
    }

    fn reaching(&self, shader: &str) -> Reaching {
        self.explicit.get(shader).copied().unwrap_or(self.default)
    }

    fn rivals(&self, shader: &str) -> Option<Conflict> {
        let Reaching { first, rival } = self.reaching(shader);
        Some(match self.explicit.contains_key(shader) {
            true => Conflict::Signatures(first?, rival?),
            false => Conflict::Defaults(first?, rival?),
        })
    }

    /// Whether the shaders get different signatures, whichever default is chosen.
    fn must_differ(&self, shaders: &[&str]) -> bool {
        let explicit = |shader: &&str| Some(self.blobs[&self.explicit.get(shader)?.first?]);
        let Some(first) = shaders.iter().find_map(explicit) else { return false };
        shaders.iter().any(|shader| match explicit(shader) {
            Some(blob) => blob != first,
            None => !self.default_blobs.contains(first),
        })
    }
}
