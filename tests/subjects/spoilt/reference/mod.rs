//! The reference behind the command lines of dxc and `clang -cc1`, printing as they do. It reads
//! only attributes that hold one literal, which is how rootsig gives a compiler a bare signature.

mod attribute;
pub mod ir;

use std::fs;

use rootsig::signature::{Version, container};
use rootsig::{BackEnd, Compiler, Outcome, Request, Status};

use self::attribute::Attribute;
use super::output::{DXC_PREFIX, Ending, Message, Output, Place, SHADER, Tool};

/// Without its header, clang knows none of these.
const UNKNOWN_TYPES: [&str; 2] = ["float4", "LocalRootSignature"];

pub fn run(tool: Tool, arguments: &[String]) -> Output {
    let (compiler, version_line) = match tool {
        Tool::Dxc => (Compiler::Dxc1_9, "libdxcompiler.so: 1.9\n"),
        Tool::Clang | Tool::BackEnd => (Compiler::Clang22, "clang version 22.1.0\n"),
    };
    let mut output = Output::new(tool);
    if arguments == ["--version"] {
        return Output { stdout: version_line.into(), ..output };
    }
    let shader = fs::read_to_string(SHADER).unwrap();
    let compile = |attribute: Attribute| {
        let request = Request::new(attribute.source()).with_version(version(arguments));
        (attribute, compiler.run(&request))
    };
    let compiled: Vec<_> = Attribute::all_in(&shader).into_iter().map(compile).collect();
    match tool {
        Tool::Dxc => dxc(&shader, &compiled[0], &mut output),
        Tool::Clang => front_end(&shader, &compiled, &mut output),
        Tool::BackEnd => back_end(&compiled[0].1, &mut output),
    }
    if compiled.iter().any(|(_, outcome)| outcome.status == Status::Crashed) {
        output.ending = Ending::Crash;
    } else if !output.messages.is_empty() {
        output.ending = tool.failure();
    }
    output
}

fn version(arguments: &[String]) -> Version {
    let number = arguments.iter().find_map(|argument| argument.split_once("rootsig_"));
    number.map_or_else(Version::default, |(_, it)| it.replace('_', ".").parse().unwrap())
}

fn dxc(shader: &str, (attribute, outcome): &(Attribute, Outcome), output: &mut Output) {
    let place = Place::of_offset(shader, attribute.name_offset);
    for error in &outcome.diagnostics {
        let line = shader.lines().nth(place.line - 1).unwrap();
        // Only the parser's errors have a code, and the validator's have no echo.
        let echo = error.code.map(|_| format!("{line}\n{:>1$}\n", "^", place.column));
        let message = Message::error(Some(place.clone()), format!("{DXC_PREFIX}{}", error.message));
        output.messages.push(Message { echo: echo.unwrap_or_default(), ..message });
    }
    output.container = outcome.blob.as_deref().map(container::wrap);
}

fn front_end(shader: &str, compiled: &[(Attribute, Outcome)], output: &mut Output) {
    for (line, _) in (1..).zip(shader.lines()).filter(|(_, text)| text.starts_with("#pragma")) {
        output.warnings +=
            &format!("{SHADER}:{line}:9: warning: next signature [-W#pragma-messages]\n");
    }
    for (attribute, outcome) in compiled {
        for diagnostic in &outcome.diagnostics {
            let place = Place::of_offset(shader, attribute.offset_of(diagnostic.offset.unwrap()));
            let message = Message::error(Some(place), &diagnostic.message);
            output.messages.push(Message { severity: diagnostic.severity, ..message });
        }
    }
    for name in UNKNOWN_TYPES {
        if let Some(offset) = shader.find(name) {
            let place = Place::of_offset(shader, offset);
            output
                .messages
                .push(Message::error(Some(place), format!("unknown type name '{name}'")));
        }
    }
    if output.messages.is_empty() {
        let signatures = compiled.iter().map(|(_, outcome)| outcome.signature.as_ref());
        output.stdout = ir::module(signatures);
    }
}

fn back_end(outcome: &Outcome, output: &mut Output) {
    if let Some(BackEnd::Rejected { message }) = &outcome.back_end {
        output.messages.extend(message.lines().map(|line| Message::error(None, line)));
    }
    output.container = outcome.serialized().map(container::wrap);
}
