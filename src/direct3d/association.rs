//! Which signatures each shader of a library gets: "Subobject association behavior" in
//! Raytracing.md.

use std::collections::{HashMap, HashSet};

use crate::bindings::{Subobject, SubobjectKind};

/// The signatures that a library's subobjects give its shaders. Each subobject is given by its index.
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
    /// Its local signature, or the first of those that conflict.
    pub local: Option<usize>,
    /// Why creating the state object would fail. If nothing is certain to fail it, why it might.
    pub conflict: Option<Conflict>,
    /// Whether two different global signatures, or two different local ones, apply to it.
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

/// Works out which signatures each shader gets. `shaders` are the names that the library exports.
pub fn associate(subobjects: &[Subobject], shaders: &[&str]) -> Associations {
    let library = Library::new(subobjects, shaders);
    let global = Choices::new(&library, Scope::Global);
    let local = Choices::new(&library, Scope::Local);
    let (unresolved, unresolved_default) = library.unresolved();
    let unresolved = |shader: &str| {
        let takes_default =
            [&global, &local].iter().any(|choices| !choices.explicit.contains_key(shader));
        unresolved.get(shader).copied().or(unresolved_default.filter(|_| takes_default))
    };
    let mut split_groups = HashMap::new();
    for &(group, _, members) in &library.groups {
        let is_known = |name: &&str| library.exported.contains(name) && unresolved(name).is_none();
        let members: Vec<_> = members.iter().map(String::as_str).filter(is_known).collect();
        if global.must_differ(&members) || local.must_differ(&members) {
            for member in members {
                split_groups.insert(member, Conflict::HitGroup(group));
            }
        }
    }
    let signatures = |&shader: &&str| {
        let unresolved = unresolved(shader);
        let rivals = [&global, &local].into_iter().filter_map(|choices| choices.rivals(shader));
        let conflicts = rivals.clone().chain(split_groups.get(shader).copied());
        Signatures {
            global: global.reaching(shader).first,
            local: local.reaching(shader).first,
            conflict: conflicts
                .filter(|conflict| conflict.is_certain() || unresolved.is_none())
                .min_by_key(|conflict| !conflict.is_certain()),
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
        let mut associations = Vec::new();
        let mut groups = Vec::new();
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
            for name in names.into_iter().filter(is_unknown) {
                unknown.push((index, name.clone()));
            }
        }
        unknown
    }

    /// Looks at the associations whose subobject is not in this library. Returns, for each shader, the first
    /// that lists it or its hit group, and then the first that is a default.
    fn unresolved(&self) -> (HashMap<&'a str, usize>, Option<usize>) {
        let mut explicit = HashMap::new();
        let mut default = None;
        for &(index, subobject, exports) in &self.associations {
            if !self.declared.contains(subobject) {
                if exports.is_empty() && default.is_none() {
                    default = Some(index);
                }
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

/// The signatures of one kind that a shader gets, either all by name or all by default. Only the first
/// and one that differs from it are kept, which is enough to show a conflict.
#[derive(Clone, Copy, Default)]
struct Reaching {
    first: Option<usize>,
    rival: Option<usize>,
}

impl Reaching {
    fn add(&mut self, index: usize, subobjects: &[Subobject]) {
        let first = *self.first.get_or_insert(index);
        if subobjects[first].kind != subobjects[index].kind {
            self.rival.get_or_insert(index);
        }
    }
}

#[derive(Clone, Copy)]
enum Scope {
    Global,
    Local,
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
    fn new(library: &Library<'a>, scope: Scope) -> Self {
        let subobjects = library.subobjects;
        // For each subobject, the exports that it is given to. An empty list makes it a default.
        let mut given = HashMap::<_, Vec<_>>::new();
        for &(_, subobject, exports) in &library.associations {
            given.entry(subobject).or_default().push(exports);
        }
        let mut explicit = HashMap::<&str, Reaching>::new();
        let mut default = Reaching::default();
        let mut blobs = HashMap::new();
        let mut default_blobs = HashSet::new();
        for (index, Subobject { name, kind }) in subobjects.iter().enumerate() {
            let blob = match (kind, scope) {
                (SubobjectKind::GlobalSignature(blob), Scope::Global) => blob,
                (SubobjectKind::LocalSignature(blob), Scope::Local) => blob,
                _ => continue,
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
        if self.explicit.contains_key(shader) {
            Some(Conflict::Signatures(first?, rival?))
        } else {
            Some(Conflict::Defaults(first?, rival?))
        }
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
