//! The mistakes in a whole shader: in each signature's text, in what is around it, and in the
//! resources.
//!
//! No specification covers the attribute's syntax, so there a mistake is whatever some release refuses.

use super::mistake::Mistake;
use super::review::Review;
use super::signature;
use crate::bindings::{self, FaultKind};
use crate::diagnostics::{Fact, MistakeKind};
use crate::divergence::Cause;
use crate::hlsl::host::{ParsedShader, SignatureDeclaration};
use crate::hlsl::problem::ShaderProblemKind;
use crate::hlsl::shader::Shader;
use crate::{Request, Span};

/// One attribute, subobject or definition of the signature macro.
pub fn review_declaration(declaration: &SignatureDeclaration) -> Review {
    let reading = &declaration.reading;
    let mut review = signature::review(&reading.request().unwrap_or(Request::new("")));
    for error in &reading.errors {
        let quotes = error.message.definition.template.read(&error.message.text);
        let mut mistake = around(error.mistake).disputed_if(error.cause.is_some());
        for (fact, value) in quotes.unwrap_or_default() {
            mistake = mistake.with(fact, value);
        }
        review.mistakes.push(mistake);
        review.is_attribute_damaged |= !error.follow_ups.is_empty();
    }
    // A compiler that ignores such an attribute today may refuse it instead.
    let ignored = declaration.quirks.iter().filter_map(|quirk| match quirk.cause {
        Cause::PrototypeAttribute => Some(MistakeKind::MisplacedAttribute),
        Cause::RepeatedAttribute => Some(MistakeKind::SecondAttribute),
        _ => None,
    });
    review.mistakes.extend(ignored.map(|kind| around(kind).disputed_if(true)));
    review
}

/// The mistakes that belong to no one place.
pub fn review_whole(shader: &Shader, parsed: &ParsedShader) -> Review {
    let mut review = Review::new(Request::new(""));
    review.mistakes.extend(parsed.problems.iter().filter_map(|problem| match problem.kind {
        ShaderProblemKind::Preprocessor(_) => Some(around(MistakeKind::PreprocessorError)),
        ShaderProblemKind::NotAnEntryPoint { is_fatal: true, .. } => {
            Some(around(MistakeKind::MissingEntryPoint))
        }
        _ => None,
    }));
    let mut errors = parsed.signatures.iter().flat_map(|it| &it.reading.errors);
    if errors.any(|error| error.mistake == MistakeKind::MissingMacro) {
        let name = shader.flags.entry_name();
        review.mistakes.push(around(MistakeKind::MissingMacro).with(Fact::Name, name));
    }
    if shader.is_validated {
        review.mistakes.extend(in_bindings(parsed).unwrap_or_default());
    }
    review
}

/// A mistake in the shader around the signature, which has no span in the signature's text.
fn around(kind: MistakeKind) -> Mistake {
    Mistake::new(kind, Span::default())
}

/// Every resource that the signature does not suit, though DXC names only the first.
fn in_bindings(parsed: &ParsedShader) -> Option<Vec<Mistake>> {
    let (entry_point, usage) =
        parsed.entry_points.iter().find_map(|entry_point| match &entry_point.usage {
            Some(Ok(usage)) => Some((entry_point, usage)),
            Some(Err(_)) | None => None,
        })?;
    let request = parsed.signatures[entry_point.signature?].reading.request()?;
    let signature = crate::Family::Dxc.newest().run(&request).signature?;
    let resources: Vec<_> = usage.resources.iter().map(|it| it.registers).collect();
    let describe = |fault: bindings::Fault| {
        let kind = match fault.kind {
            FaultKind::Unbound => MistakeKind::UnboundResource,
            FaultKind::TypedOnRootDescriptor => MistakeKind::TypedOnRootDescriptor,
            FaultKind::CounterOnRootDescriptor => MistakeKind::CounterOnRootDescriptor,
            FaultKind::StageDenied => MistakeKind::StageDenied,
        };
        let resource = resources[fault.resource];
        let is_texture =
            usage.resources[fault.resource].source.as_ref().is_some_and(|source| source.is_texture);
        around(kind)
            .with(Fact::Class, resource.class)
            .with(Fact::Space, resource.space)
            .with(Fact::First, resource.lower)
            .with(Fact::Count, u64::from(resource.required_registers().end() - resource.lower) + 1)
            .with(Fact::Type, if is_texture { "texture" } else { "buffer" })
    };
    Some(bindings::check(&signature, usage.stage?, &resources).into_iter().map(describe).collect())
}
