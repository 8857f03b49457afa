//! Cuts a whole shader down to what bears on one signature.
//!
//! A case is compiled without clang's `hlsl.h`, so a real shader's code would fail it for the wrong
//! reason. The cuts go by the spelling alone, and may be wrong. What makes them safe is that the
//! result is read again, and thrown away unless every compiler reads it as it read the whole.

mod carriers;
mod directives;
mod outline;

use std::path::Path;

use self::carriers::Wanted;
use super::parsed::Holder;
use super::whole_shader;
use crate::divergence::Cause;
use crate::hlsl::host::{ParsedShader, SignatureDeclaration, SignatureOwnerKind};
use crate::hlsl::invocation::{Flags, Profile};
use crate::hlsl::problem::ShaderProblemKind;
use crate::hlsl::shader::{Headers, Shader};
use crate::hlsl::source::Location;
use crate::support::paths;
use crate::{Compiler, Request};

/// Only the signature of `holder`, or without one, every signature. `None` if it cannot be done.
pub fn reduced(whole: &Shader, holder: Option<&Holder>) -> Option<Shader> {
    // A case about a macro that replaces an attribute needs both the macro and the attribute.
    let holder = holder.filter(|holder| !matches!(holder, Holder::Macro(_)));
    let parses = parse_for_each_release(whole)?;
    let flags = with_plain_stage(&whole.flags);
    let mut files = whole.files.clone();
    files.insert(Shader::NAME.into(), whole.text.clone());
    for (name, text) in &mut files {
        *text = carriers::only_carriers(text, &wanted_in(name, &parses, holder, &flags))?;
    }

    // The smallest comes first. The way that a header is included may be what matters, and the
    // search for unused macros misses one whose name is pasted together, as in `RS_##PASS`.
    let forms = directives::in_one_file(&files).into_iter().chain([files]);
    let mut attempts = forms.flat_map(|files| [directives::without_unused(&files, &flags), files]);
    attempts.find_map(|mut files| {
        let text = files.remove(Shader::NAME)?;
        let mut flags = flags.clone();
        if files.is_empty() {
            flags.include_folders.clear();
        }
        let mut shader = Shader::new(text, files, whole_shader::spelt(&flags)).ok()?;
        let new_parses = parse_for_each_release(&shader)?;
        let is_same = |(old, new)| Essence::of(old, holder) == Essence::of(new, None);
        remove_unread(&mut shader.files, &new_parses);
        parses.iter().zip(&new_parses).all(is_same).then_some(shader)
    })
}

fn parse_for_each_release(shader: &Shader) -> Option<Vec<ParsedShader>> {
    Compiler::ALL.iter().map(|&compiler| shader.parse(compiler).ok()).collect()
}

fn with_plain_stage(flags: &Flags) -> Flags {
    let mut flags = flags.clone();
    if let Some(Profile::Shader(stage, _)) = &mut flags.target {
        *stage = carriers::plain_stage(*stage);
    }
    flags
}

fn declarations<'a>(
    parsed: &'a ParsedShader,
    holder: Option<&Holder>,
) -> Vec<&'a SignatureDeclaration> {
    let is_wanted = |declaration: &&SignatureDeclaration| {
        let own = Holder::of(declaration);
        matches!(own, Holder::Macro(_)) || holder.is_none_or(|holder| *holder == own)
    };
    parsed.signatures.iter().filter(is_wanted).collect()
}

fn wanted_in(
    file: &str,
    parses: &[ParsedShader],
    holder: Option<&Holder>,
    flags: &Flags,
) -> Wanted {
    let mut wanted = Wanted::default();
    let offset = |at: &Location| is_named(at.file.path(), file).then_some(at.range.start);
    if let Some(Profile::Shader(stage, _)) = flags.target {
        wanted.stage = Some(stage);
        wanted.functions.insert(flags.entry_name().into());
    }
    for parsed in parses {
        for SignatureDeclaration { owner, site, .. } in declarations(parsed, holder) {
            match owner.kind {
                SignatureOwnerKind::Attribute { .. } => {
                    wanted.attributes.extend(offset(site));
                    wanted.functions.insert(owner.name.clone());
                }
                SignatureOwnerKind::MisplacedAttribute(_) => wanted.attributes.extend(offset(site)),
                SignatureOwnerKind::Subobject => wanted.subobjects.extend(offset(site)),
                SignatureOwnerKind::Macro | SignatureOwnerKind::OtherMacroDefinition(_) => {}
            }
        }
        for problem in &parsed.problems {
            if matches!(problem.kind, ShaderProblemKind::IgnoredAttribute(_)) {
                wanted.attributes.extend(offset(&problem.location));
            }
        }
    }
    wanted
}

fn remove_unread(headers: &mut Headers, parses: &[ParsedShader]) {
    let read: Vec<_> = parses.iter().flat_map(|parsed| &parsed.trace.files).collect();
    headers.retain(|name, _| read.iter().any(|file| is_named(file.path(), name)));
}

fn is_named(path: &Path, name: &str) -> bool {
    paths::normalized(path) == paths::normalized(Path::new(name))
}

/// What a reduction must not change in the shader as one compiler parses it.
#[derive(PartialEq)]
struct Essence<'a> {
    signatures: Vec<SignatureEssence<'a>>,
    problems: Vec<&'a ShaderProblemKind>,
}

#[derive(PartialEq)]
struct SignatureEssence<'a> {
    request: Option<Request>,
    is_used: bool,
    crashes: bool,
    errors: Vec<&'a str>,
    quirks: Vec<Cause>,
}

impl<'a> Essence<'a> {
    fn of(parsed: &'a ParsedShader, holder: Option<&Holder>) -> Self {
        let signatures =
            declarations(parsed, holder).into_iter().map(SignatureEssence::of).collect();
        // A condition that had to be assumed matters only by what it chose, and a stray string is
        // an error in the rest of the shader.
        let matters = |kind: &&ShaderProblemKind| {
            !matches!(
                kind,
                ShaderProblemKind::AssumedCondition { .. } | ShaderProblemKind::StrayString { .. }
            )
        };
        let problems =
            parsed.problems.iter().map(|problem| &problem.kind).filter(matters).collect();
        Self { signatures, problems }
    }
}

impl<'a> SignatureEssence<'a> {
    fn of(SignatureDeclaration { reading, quirks, .. }: &'a SignatureDeclaration) -> Self {
        let errors = reading.errors.iter();
        let messages =
            errors.flat_map(|error| [&error.message].into_iter().chain(&error.follow_ups));
        Self {
            request: reading.request(),
            is_used: reading.is_used,
            crashes: reading.crashes,
            errors: messages.map(|message| message.text.as_str()).collect(),
            quirks: quirks.iter().map(|quirk| quirk.cause).collect(),
        }
    }
}
