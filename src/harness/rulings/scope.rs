//! Which rulings decide an input.

use regex::regex;

use super::Ruling;
use crate::direct3d::{self, ViolationKind};
use crate::divergence::Cause;
use crate::hlsl::input::Input;
use crate::hlsl::shader::Shader;
use crate::signature::{BorderColor, Parameter, SamplerFlags, Signature, Version};
use crate::{Context, Family, Request, Status, clang};

/// The input's divergences, and what a specification objects to though the compilers agree.
pub fn rulings_for(input: &Input) -> Vec<&'static Ruling> {
    let ids = match input {
        Input::Signature(request) => of_signature(request),
        Input::Shader(shader) => of_shader(shader, divergences(input)),
    };
    Ruling::all().iter().filter(|ruling| ids.contains(&ruling.id.as_str())).collect()
}

fn divergences(input: &Input) -> Vec<&'static str> {
    Family::Dxc.releases().flat_map(|dxc| input.causes(dxc)).map(Cause::name).collect()
}

fn of_signature(request: &Request) -> Vec<&'static str> {
    let Request { source, version, context } = request;
    // A divergence in the text is one under a version or a context that one compiler lacks, too.
    let mut ids = divergences(&Input::Signature(Request {
        source: source.clone(),
        version: Version::V1_1.min(*version),
        context: if *context == Context::Local { Context::Standalone } else { *context },
    }));
    let parsed = clang::parse(source, *version).ok();
    let holds = |test: fn(&Signature) -> bool| parsed.as_ref().is_some_and(test);
    if *version >= Version::V1_2 || !holds(sets_sampler_flag) {
        let spelling = "sampler-flag-spelling";
        ids.iter_mut()
            .filter(|id| **id == Cause::SamplerFlags.name())
            .for_each(|id| *id = spelling);
    }
    let without_zeros = regex!(r"\b0\s*\||\|\s*0\b").replace_all(source, "");
    let without_offsets = regex!(r"(?i)offset\s*=\s*unbounded").replace_all(source, "offset=0");
    let hangs =
        clang::parse(source, *version).is_err_and(|failure| failure.status() == Status::Hung);
    let is_valid = |text: &str, version| clang::parse(text, version).is_ok();
    let objections = [
        (Cause::TrailingComma.name(), parsed.is_some() && source.trim_end().ends_with(',')),
        (Cause::EmptyTable.name(), holds(has_empty_table)),
        (
            Cause::FlagsIn1_0.name(),
            *version == Version::V1_0 && parsed.is_none() && is_valid(source, Version::V1_1),
        ),
        ("zero-among-flags", without_zeros != *source && is_valid(&without_zeros, *version)),
        ("unbounded-offset", without_offsets != *source && is_valid(&without_offsets, *version)),
        (
            "sampler-flag-prefix",
            parsed.is_none() && is_valid(&unprefixed(request).source, *version),
        ),
        // `nul-ends-text` is the divergence, and this is the bug.
        (Cause::HangOnStrayByte.name(), source.contains('\0') && hangs),
        ("sampler-flags-unchecked", *version >= Version::V1_2 && holds(contradicts_sampler_flag)),
    ];
    ids.extend(objections.into_iter().filter(|(_, applies)| *applies).map(|(id, _)| id));
    ids
}

/// The request with its sampler flags as clang spells them.
pub fn unprefixed(request: &Request) -> Request {
    request.with_source(regex!(r"(?i)\bSAMPLER_FLAG_").replace_all(&request.source, ""))
}

fn of_shader(shader: &Shader, mut ids: Vec<&'static str>) -> Vec<&'static str> {
    if ids.contains(&Cause::NestedMacro.name()) && !shader.text.contains('"') {
        ids = vec!["unquoted-macro"];
    }
    // `check` calls it no divergence if only one compiler gets a subobject, since that is its advice.
    let [by_dxc, by_clang] = [Family::Dxc, Family::Clang].map(|it| shader.compile(it.newest()));
    if ids.is_empty()
        && shader.text.contains("__hlsl_dx_compiler")
        && by_dxc.outcome.status != by_clang.outcome.status
    {
        ids.push(Cause::PerCompilerText.name());
    }
    if shader.is_validated && shader.flags.is_library() {
        ids.push("library-bindings");
    } else if shader.is_validated
        && regex!(r"\[\s*\]\s*[:;]").is_match(&shader.text)
        && let Some(signature) = &by_dxc.outcome.signature
    {
        let has_table = signature.parameters.iter().any(|it| matches!(it, Parameter::Table(_)));
        ids.push(if has_table { "unbounded-array" } else { "array-on-root-descriptor" });
    }
    if shader.flags.signature_macro.is_some() && !shader.is_validated {
        let is_valid = |text: &String| clang::parse(text, Version::V1_1).is_ok();
        if by_dxc.outcome.status == Status::Rejected && by_dxc.text.iter().any(is_valid) {
            ids.push("overridden-attribute");
        }
    }
    ids
}

fn sets_sampler_flag(signature: &Signature) -> bool {
    signature.static_samplers.iter().any(|sampler| sampler.flags != SamplerFlags::empty())
}

fn has_empty_table(signature: &Signature) -> bool {
    let is_empty =
        |it: &Parameter| matches!(it, Parameter::Table(table) if table.ranges.is_empty());
    signature.parameters.iter().any(is_empty)
}

fn contradicts_sampler_flag(signature: &Signature) -> bool {
    // The cited section allows a transparent border with `UINT_BORDER_COLOR`, unlike Direct3D's.
    let mut signature = signature.clone();
    for sampler in &mut signature.static_samplers {
        if sampler.border_color == BorderColor::TransparentBlack {
            sampler.border_color = BorderColor::OpaqueBlackUint;
        }
    }
    direct3d::check(&signature).iter().any(|it| it.kind == ViolationKind::SamplerFlagsConflict)
}
