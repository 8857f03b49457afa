//! The entries of `rulings.yaml`, and the bugs that they name.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::diagnostics::{Fact, MistakeKind};
use crate::support::yaml;
use crate::{Family, Status};

/// The disclaimer that is printed wherever rulings are shown.
pub const STANDING: &str = "What is intended rests on rootsig's rulings, which are model-labelled and have no standing upstream.";

static RULINGS: LazyLock<Vec<Ruling>> = LazyLock::new(|| {
    yaml::parse(include_str!("rulings.yaml")).expect("the built-in rulings are valid")
});

/// One entry of `rulings.yaml`, whose first lines describe the fields.
#[derive(Debug, Deserialize)]
pub struct Ruling {
    /// What `--cause` and `explain` take.
    pub id: String,
    pub(crate) intended: Option<Intent>,
    #[serde(default)]
    cites: BTreeMap<Specification, String>,
    reason: String,
    #[serde(default)]
    tests: Vec<UpstreamTest>,
    dxc: Option<String>,
    clang: Option<String>,
    pub(super) symptom: Option<Status>,
    #[serde(default)]
    pub(super) wrong_output: bool,
    pub(super) untrue: Option<MessageBug>,
    pub(crate) proposal: Option<String>,
    issue: Option<u32>,
    pub(crate) example: Option<String>,
    pub(crate) builds: Option<String>,
    pub(crate) last_build: Option<String>,
}

/// A compiler's own test, as evidence of what its authors intend.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct UpstreamTest {
    of: Family,
    /// From the root of that compiler's repository.
    file: String,
    /// Left out if the whole file is the test.
    name: Option<String>,
}

impl UpstreamTest {
    fn title(&self) -> String {
        let file = self.file.rsplit('/').next().unwrap_or_default();
        match &self.name {
            Some(name) => format!("`{name}` in {}'s {file}", self.of),
            None => format!("{}'s {file}", self.of),
        }
    }

    fn link(&self) -> String {
        format!("[{}]({}/blob/main/{})", self.title(), repository(self.of), self.file)
    }
}

fn repository(family: Family) -> &'static str {
    match family {
        Family::Dxc => "https://github.com/microsoft/DirectXShaderCompiler",
        Family::Clang => "https://github.com/llvm/llvm-project",
    }
}

/// How a bug makes a message untrue.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MessageBug {
    /// The ids of the diagnostics that have the bug. An empty list means any diagnostic.
    #[serde(default)]
    pub diagnostics: Vec<String>,
    #[serde(default)]
    pub misquotes: Vec<Fact>,
    /// The mistakes that are there, in place of the one that it reports.
    #[serde(default)]
    pub in_place_of: Vec<MistakeKind>,
    pub is: Option<Symptom>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Symptom {
    Invented,
    Misplaced,
    Repeated,
}

/// Where several rulings apply to a case, the one that comes first here decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Intent {
    Rejected,
    Either,
    AsClangUnprefixed,
    AsDxc,
    AsClang,
}

named_enum! {
    enum Specification {
        Clang => "0002",
        DriverOptions => "0029",
        ResourceBinding => "ResourceBinding",
        Raytracing => "Raytracing",
        VulkanOn12 => "VulkanOn12",
    }
}

impl Specification {
    fn title_and_address(self) -> (&'static str, &'static str) {
        match self {
            Self::Clang => (
                "wg-hlsl proposal 0002",
                "llvm/wg-hlsl/blob/main/proposals/0002-root-signature-in-clang.md",
            ),
            Self::DriverOptions => (
                "wg-hlsl proposal 0029",
                "llvm/wg-hlsl/blob/main/proposals/0029-root-signature-driver-options.md",
            ),
            Self::ResourceBinding => (
                "Direct3D's Resource Binding",
                "microsoft/DirectX-Specs/blob/master/d3d/ResourceBinding.md",
            ),
            Self::Raytracing => {
                ("Direct3D's Raytracing", "microsoft/DirectX-Specs/blob/master/d3d/Raytracing.md")
            }
            Self::VulkanOn12 => {
                ("Direct3D's VulkanOn12", "microsoft/DirectX-Specs/blob/master/d3d/VulkanOn12.md")
            }
        }
    }
}

impl Ruling {
    /// Every ruling, in the order of the file.
    pub fn all() -> &'static [Self] {
        &RULINGS
    }

    /// The ruling with this id.
    pub fn named(id: &str) -> Result<&'static Self> {
        let found = RULINGS.iter().find(|ruling| ruling.id == id);
        found.with_context(|| {
            format!("no bug or divergence is named `{id}`; `rootsig explain --rulings` lists them")
        })
    }

    /// What this compiler does wrong, as a phrase that follows its name.
    pub fn bug_of(&self, family: Family) -> Option<&str> {
        match family {
            Family::Dxc => self.dxc.as_deref(),
            Family::Clang => self.clang.as_deref(),
        }
    }

    /// What is intended, as a sentence.
    pub fn verdict(&self) -> &'static str {
        match self.intended {
            Some(Intent::Rejected) => "It should be rejected.",
            Some(Intent::Either) => "Either outcome is allowed.",
            Some(Intent::AsClangUnprefixed) => "It means what clang reads without the prefix.",
            Some(Intent::AsDxc) => "DXC is right.",
            Some(Intent::AsClang) => "clang is right.",
            None => "The verdict is not in question.",
        }
    }

    /// Whether it names this case as the example of its bug.
    pub(crate) fn leads_with(&self, case: &str) -> bool {
        self.example.as_deref() == Some(case)
    }

    /// Whether its bug is to report one kind of mistake in place of another.
    pub(crate) fn blames_another_mistake(&self) -> bool {
        self.untrue.as_ref().is_some_and(|untrue| !untrue.in_place_of.is_empty())
    }

    /// The address of an upstream issue about this compiler's bug.
    pub(crate) fn issue_of(&self, family: Family) -> Option<String> {
        Some(format!("{}/issues/{}", repository(family), self.issue?))
    }

    /// The sections that it cites, the reason, and the tests that the reason speaks of.
    pub fn basis(&self) -> String {
        let reason = self.with_citations(|title, section, _| format!("{title}, \"{section}\""));
        self.with_tests(reason, UpstreamTest::title)
    }

    /// As [`Self::basis`], with Markdown links.
    pub fn linked_basis(&self) -> String {
        let reason = self.with_citations(|title, section, address| {
            let anchor = section.to_lowercase().replace(' ', "-");
            format!("[{title}, \"{section}\"](https://github.com/{address}#{anchor})")
        });
        self.with_tests(reason, UpstreamTest::link)
    }

    fn with_tests(&self, reason: String, citation: fn(&UpstreamTest) -> String) -> String {
        let tests: Vec<_> = self.tests.iter().map(citation).collect();
        if tests.is_empty() { reason } else { format!("{reason} See {}.", tests.join(", and ")) }
    }

    fn with_citations(&self, citation: fn(&str, &str, &str) -> String) -> String {
        let citations = self.cites.iter().map(|(specification, section)| {
            let (title, address) = specification.title_and_address();
            citation(title, section, address)
        });
        let cited = citations.collect::<Vec<_>>().join(", and ");
        if cited.is_empty() { self.reason.clone() } else { format!("{cited}: {}", self.reason) }
    }
}

/// One compiler's side of a ruling.
#[derive(Clone, Copy, Debug)]
pub struct Bug {
    pub ruling: &'static Ruling,
    /// What the compiler does wrong, as a phrase that follows its name.
    pub title: &'static str,
}

impl Bug {
    pub(super) fn new(ruling: &'static Ruling, family: Family) -> Option<Self> {
        Some(Self { ruling, title: ruling.bug_of(family)? })
    }
}
