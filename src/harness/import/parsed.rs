//! One shader as each compiler sees it, and whether more than a signature's text matters.

use std::path::Path;

use anyhow::Result;

use crate::divergence::Cause;
use crate::hlsl::host::{self, ParsedShader, SignatureDeclaration, SignatureOwnerKind};
use crate::hlsl::invocation::Flags;
use crate::hlsl::preprocess::{Dialect, Sources};
use crate::hlsl::problem::ShaderProblemKind;
use crate::hlsl::shader::Shader;
use crate::{Family, Request};

/// What one case is about. A function's attributes go together, since they act on each other.
#[derive(Clone, PartialEq)]
pub enum Holder {
    Function(String),
    Subobject(String),
    Macro(String),
    /// An attribute that is not on a function, by its index.
    Misplaced(usize),
}

impl Holder {
    pub fn of(declaration: &SignatureDeclaration) -> Self {
        let name = declaration.owner.name.clone();
        match declaration.owner.kind {
            SignatureOwnerKind::Attribute { .. } => Self::Function(name),
            SignatureOwnerKind::Subobject => Self::Subobject(name),
            SignatureOwnerKind::Macro | SignatureOwnerKind::OtherMacroDefinition(_) => {
                Self::Macro(name)
            }
            SignatureOwnerKind::MisplacedAttribute(index) => Self::Misplaced(index),
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Function(name) | Self::Subobject(name) | Self::Macro(name) => name,
            Self::Misplaced(_) => "misplaced",
        }
    }
}

pub struct ParsedByBoth {
    dxc: ParsedShader,
    clang: ParsedShader,
}

/// The text that a compiler takes from a declaration, and the errors that it finds around it.
type Summary = (Option<Request>, Vec<String>);

impl ParsedByBoth {
    pub fn of_file(path: &Path, flags: &Flags) -> Result<Self> {
        let folder = path.parent().unwrap_or(path);
        let include_folders = flags.include_folders.iter().map(|it| folder.join(it)).collect();
        let flags = Flags { include_folders, ..flags.clone() };
        let mut sources = Sources::on_disk(Default::default());
        let mut read =
            |family: Family| host::read(&mut sources, path, Dialect::of(family.newest()), &flags);
        Ok(Self { dxc: read(Family::Dxc)?, clang: read(Family::Clang)? })
    }

    pub fn of_shader(shader: &Shader) -> Result<Self> {
        let read = |family: Family| shader.parse(family.newest());
        Ok(Self { dxc: read(Family::Dxc)?, clang: read(Family::Clang)? })
    }

    pub fn both(&self) -> [&ParsedShader; 2] {
        [&self.dxc, &self.clang]
    }

    pub fn declarations(&self) -> impl Iterator<Item = &SignatureDeclaration> {
        self.dxc.signatures.iter().chain(&self.clang.signatures)
    }

    pub fn problems(&self) -> impl Iterator<Item = &ShaderProblemKind> {
        self.dxc.problems.iter().chain(&self.clang.problems).map(|problem| &problem.kind)
    }

    /// Each holder once, with its first declaration.
    pub fn holders(&self) -> Vec<(Holder, &SignatureDeclaration)> {
        let mut holders = Vec::new();
        for declaration in self.declarations() {
            let holder = Holder::of(declaration);
            if holders.iter().all(|(known, _)| *known != holder) {
                holders.push((holder, declaration));
            }
        }
        holders
    }

    fn held_by(&self, holder: &Holder, family: Family) -> Vec<&SignatureDeclaration> {
        let parsed = if family == Family::Dxc { &self.dxc } else { &self.clang };
        parsed.signatures.iter().filter(|it| Holder::of(it) == *holder).collect()
    }

    /// Whether that compiler looks at the signature at all.
    pub fn is_read(&self, holder: &Holder, family: Family) -> bool {
        let held = self.held_by(holder, family);
        held.iter().any(|it| it.reading.outcome(family.newest()).is_some())
    }

    /// The signature alone, if nothing around it matters to a test for `family`.
    pub fn bare_request(&self, holder: &Holder, family: Family) -> Option<Request> {
        let other = if family == Family::Dxc { Family::Clang } else { Family::Dxc };
        let [own] = self.held_by(holder, family)[..] else { return None };
        let request = own.reading.request().filter(|_| is_ordinary(own))?;
        let is_same = |theirs: &SignatureDeclaration| {
            let text = theirs.reading.text.as_ref();
            is_ordinary(theirs) && text.is_none_or(|text| text.value == request.source)
        };
        match self.held_by(holder, other)[..] {
            // clang has no subobjects, whatever their text.
            _ if own.reading.is_subobject => Some(request),
            [theirs] if is_same(theirs) => Some(request),
            _ => None,
        }
    }

    /// What each compiler reads.
    pub fn summary(&self) -> [Vec<Summary>; 2] {
        self.both().map(|parsed| {
            let summarise = |SignatureDeclaration { reading, .. }: &SignatureDeclaration| {
                (
                    reading.request(),
                    reading.errors.iter().map(|error| error.message.text.clone()).collect(),
                )
            };
            parsed.signatures.iter().map(summarise).collect()
        })
    }
}

fn is_ordinary(SignatureDeclaration { reading, quirks, .. }: &SignatureDeclaration) -> bool {
    // clang's tests put attributes on any function, and a case states its version.
    let is_incidental = |cause| matches!(cause, Cause::AttributeOffEntry | Cause::ProfileVersion);
    reading.errors.is_empty() && !reading.crashes && quirks.iter().all(|it| is_incidental(it.cause))
}
