//! Maps the version that a compiler is known by to the release that models it.

use crate::{Compiler, Family, UnknownName};

/// The first version of each modelled release, oldest first.
const FIRST_VERSIONS: [(Compiler, [u32; 3]); 5] = [
    (Compiler::Dxc1_6, [1, 6, 0]),
    (Compiler::Dxc1_8, [1, 7, 0]),
    (Compiler::Dxc1_9, [1, 9, 2607]),
    (Compiler::Clang22, [22, 0, 0]),
    (Compiler::Clang23, [23, 0, 0]),
];

/// A release as a user names it.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedRelease {
    pub release: Compiler,
    /// Says which model stands for the name, unless the name is the model's own.
    pub note: Option<String>,
}

impl std::str::FromStr for NamedRelease {
    type Err = UnknownName;

    /// Takes a model's name, a version such as `dxc-1.9.2602`, or `clang-trunk`. A compiler's name
    /// alone means its newest model.
    fn from_str(name: &str) -> Result<Self, UnknownName> {
        if let Ok(release) = name.parse().or(name.parse().map(Family::newest)) {
            return Ok(Self { release, note: None });
        }
        by_version(name).ok_or_else(|| {
            let families = Family::ALL.iter().map(|family| family.name());
            let models = Compiler::ALL.iter().map(|release| release.name());
            let versions = ["or a version since DXC 1.6 or clang 22, such as dxc-1.9.2602"];
            UnknownName::new(name, families.chain(models).chain(versions))
        })
    }
}

fn by_version(name: &str) -> Option<NamedRelease> {
    let (family, version) = name.split_once('-')?;
    let family: Family = family.parse().ok()?;
    let mut version: Vec<u32> = match version {
        "trunk" | "main" => vec![u32::MAX],
        numbers => {
            // As in `v1.8.2505`, `24.0.0git` and `22.1.0-rc1`.
            let numbers =
                numbers.trim_start_matches('v').split('-').next()?.trim_end_matches("git");
            numbers.split('.').map(|number| number.parse().ok()).collect::<Option<_>>()?
        }
    };
    // A DXC built from source has 0 in place of a date, and is taken as the last of its series.
    if let (Family::Dxc, [_, _, date @ 0, _]) = (family, &mut version[..]) {
        *date = u32::MAX;
    }
    let padded: Vec<_> = version.iter().copied().chain([0; 2]).collect();
    let is_reached = |(release, first): &&(Compiler, [u32; 3])| {
        release.family() == family && first[..] <= padded[..]
    };
    let &(release, first) = FIRST_VERSIONS.iter().rfind(is_reached)?;
    // DXC's minor version and clang's major one mark a new series.
    let series = if family == Family::Dxc { 2 } else { 1 };
    let note = if release == family.newest() && padded[..series] > first[..series] {
        format!("{name} is newer than any model, so it is taken as the newest, {release}")
    } else {
        format!("{name} is modelled as {release}")
    };
    Some(NamedRelease { release, note: Some(note) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_names_the_release_that_models_it() {
        for (name, model) in [
            ("dxc", "dxc-1.9"),
            ("dxc-1.9", "dxc-1.9"),
            ("dxc-1.6.2112", "dxc-1.6"),
            ("dxc-1.7", "dxc-1.8"),
            ("dxc-1.8.2505.1", "dxc-1.8"),
            ("dxc-1.9.2602", "dxc-1.8"),
            ("dxc-1.9.2602.17", "dxc-1.8"),
            ("dxc-1.9.2607", "dxc-1.9"),
            ("dxc-1.10", "dxc-1.9"),
            ("clang-22.1.8", "clang-22"),
            ("dxc-v1.8.2505", "dxc-1.8"),
            ("dxc-1.9.0.5100", "dxc-1.9"),
            ("clang-22.1.0-rc1", "clang-22"),
            ("clang-24.0.0git", "clang-23"),
            ("clang-24", "clang-23"),
            ("clang-trunk", "clang-23"),
        ] {
            assert_eq!(name.parse::<NamedRelease>().unwrap().release.name(), model, "{name}");
        }
    }

    #[test]
    fn a_version_before_every_model_is_refused() {
        for name in ["dxc-1.5", "dxc-1", "clang-21.1.8", "clang-", "clang-22.x", "fxc-10"] {
            assert!(name.parse::<NamedRelease>().is_err(), "{name}");
        }
    }

    #[test]
    fn every_release_has_a_first_version() {
        assert_eq!(FIRST_VERSIONS.map(|(release, _)| release), Compiler::ALL);
    }
}
