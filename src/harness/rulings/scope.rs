//! Which rulings decide an input.

use regex::{Regex, regex};

use super::ruling::Ruling;
use crate::divergence::Cause;
use crate::harness::mistakes::{self, contradicts_its_flags};
use crate::hlsl::input::Input;
use crate::hlsl::shader::Shader;
use crate::signature::{Parameter, SamplerFlags, Signature, Version};
use crate::{Compiler, Context, Family, Outcome, Request, Status, clang};

/// The input's divergences, and what a specification objects to though the compilers agree.
pub fn rulings_for(input: &Input, modelled: &[(Compiler, Outcome)]) -> Vec<&'static Ruling> {
    // The search for causes is the slow part, and most inputs need none.
    let differ = modelled.windows(2).any(|pair| !pair[0].1.agrees_with(&pair[1].1));
    let ids = match input {
        Input::Signature(request) => of_signature(request, differ),
        Input::Shader(shader) => {
            let divergences = if differ { divergences(input) } else { Vec::new() };
            of_shader(shader, modelled, divergences)
        }
    };
    Ruling::all().iter().filter(|ruling| ids.contains(&ruling.id.as_str())).collect()
}

fn divergences(input: &Input) -> Vec<&'static str> {
    Family::Dxc.releases().flat_map(|dxc| input.causes(dxc)).map(Cause::name).collect()
}

fn of_signature(request: &Request, differ: bool) -> Vec<&'static str> {
    let Request { source, version, context } = request;
    // The text's divergences also matter under a version or a context that one compiler lacks, so
    // they are looked for under the nearest that both support.
    let common = Input::Signature(Request {
        source: source.clone(),
        version: Version::V1_1.min(*version),
        context: if *context == Context::Local { Context::Standalone } else { *context },
    });
    let mut ids = if differ { divergences(&common) } else { Vec::new() };
    let parsed = clang::parse(source, *version);
    let hangs = parsed.as_ref().is_err_and(|failure| failure.status() == Status::Hung);
    let parsed = parsed.ok();
    // `sampler-flags` is about a flag that is set before version 1.2. Any other use differs only in
    // spelling.
    if *version >= Version::V1_2 || !parsed.as_ref().is_some_and(sets_sampler_flag) {
        for id in &mut ids {
            if *id == Cause::SamplerFlags.name() {
                *id = "sampler-flag-spelling";
            }
        }
    }
    ids.extend(objections(request, parsed.as_ref(), hangs));
    // The compilers also agree if each refuses a valid signature, for a bug of its own.
    if ids.is_empty() && parsed.is_none() {
        let review = mistakes::review(request);
        if review.mistakes.is_empty() {
            ids.extend(review.pitfalls.iter().map(|pitfall| pitfall.ruling));
        }
    }
    ids
}

/// The rulings that apply even if the compilers agree. `parsed` and `hangs` say what clang does.
fn objections(request: &Request, parsed: Option<&Signature>, hangs: bool) -> Vec<&'static str> {
    let Request { source, version, .. } = request;
    let holds = |test: fn(&Signature) -> bool| parsed.is_some_and(test);
    let is_valid = |text: &str, version| clang::parse(text, version).is_ok();
    let is_valid_after = |pattern: &Regex, replacement: &str| {
        let edited = pattern.replace_all(source, replacement);
        edited != *source && is_valid(&edited, *version)
    };
    // A pattern is slow to compile, and most signatures need none of these.
    let (has_list, has_value) = (source.contains('|'), source.contains('='));
    let has_zero_flag = has_list && is_valid_after(regex!(r"\b0\s*\||\|\s*0\b"), "");
    let has_unbounded_offset =
        has_value && is_valid_after(regex!(r"(?i)offset\s*=\s*unbounded"), "offset=0");
    // The grammar has the prefix, but no `|` between a sampler's flags.
    let joins_prefixed = has_list && regex!(r"(?i)\|\s*SAMPLER_FLAG_").is_match(source);
    let prefix_ruling =
        if joins_prefixed { "sampler-flag-spelling" } else { "sampler-flag-prefix" };
    let objections = [
        (Cause::TrailingComma.name(), parsed.is_some() && source.trim_end().ends_with(',')),
        (Cause::EmptyTable.name(), holds(has_empty_table)),
        (
            Cause::FlagsIn1_0.name(),
            *version == Version::V1_0 && parsed.is_none() && is_valid(source, Version::V1_1),
        ),
        ("zero-among-flags", has_zero_flag),
        ("unbounded-offset", has_unbounded_offset),
        (prefix_ruling, parsed.is_none() && is_valid(&unprefixed(request).source, *version)),
        // `nul-ends-text` is the divergence, and this is the bug.
        (Cause::HangOnStrayByte.name(), source.contains('\0') && hangs),
        ("sampler-flags-unchecked", *version >= Version::V1_2 && holds(contradicts_sampler_flag)),
    ];
    objections.into_iter().filter(|(_, applies)| *applies).map(|(id, _)| id).collect()
}

/// The request with its sampler flags as clang spells them.
pub fn unprefixed(request: &Request) -> Request {
    request.with_source(regex!(r"(?i)\bSAMPLER_FLAG_").replace_all(&request.source, ""))
}

fn of_shader(
    shader: &Shader,
    modelled: &[(Compiler, Outcome)],
    mut ids: Vec<&'static str>,
) -> Vec<&'static str> {
    let [by_dxc, by_clang] = [Family::Dxc, Family::Clang].map(|family| {
        modelled.iter().find(|(release, _)| *release == family.newest()).map(|(_, outcome)| outcome)
    });
    let status = |outcome: Option<&Outcome>| outcome.map(|outcome| outcome.status);
    if ids.contains(&Cause::NestedMacro.name()) && !shader.text.contains('"') {
        ids = vec!["unquoted-macro"];
    }
    if shader.is_validated {
        return of_bindings(shader, by_dxc.and_then(|outcome| outcome.signature.as_ref()));
    }
    // `check` calls it no divergence if only DXC gets a subobject, since that is its own advice.
    if ids.is_empty()
        && shader.text.contains("__hlsl_dx_compiler")
        && status(by_dxc) != status(by_clang)
    {
        ids.push(Cause::PerCompilerText.name());
    }
    // The macro's signature is valid, so the error is in the attribute that it replaces.
    if shader.flags.signature_macro.is_some()
        && status(by_dxc) == Some(Status::Rejected)
        && let Some(text) = shader.compile(Family::Dxc.newest()).text
        && clang::parse(&text, Version::V1_1).is_ok()
    {
        ids.push("overridden-attribute");
    }
    ids
}

/// The ruling for a shader whose resources DXC compares with `signature`, if there is one.
fn of_bindings(shader: &Shader, signature: Option<&Signature>) -> Vec<&'static str> {
    if shader.flags.is_library() {
        return vec!["library-bindings"];
    }
    let Some(signature) = signature else { return Vec::new() };
    let has_unbounded_array = regex!(r"\[\s*\]\s*[:;]").is_match(&shader.text);
    let is_table = |parameter: &Parameter| matches!(parameter, Parameter::Table(_));
    if !has_unbounded_array {
        Vec::new()
    } else if signature.parameters.iter().any(is_table) {
        vec!["unbounded-array"]
    } else {
        vec!["array-on-root-descriptor"]
    }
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
    signature.static_samplers.iter().any(contradicts_its_flags)
}
