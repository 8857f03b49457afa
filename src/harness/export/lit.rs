//! A case as a test for clang's tree: `-verify` for diagnostics, and FileCheck on the IR for values.

use super::ir_checks;
use super::test_file::{TestFile, check_lines};
use crate::harness::known_bug::KnownBug;
use crate::harness::load::LoadedCase;
use crate::harness::record::Record;
use crate::harness::subjects::BuildKind;
use crate::hlsl::input::Input;
use crate::hlsl::reproducer::clang_width;
use crate::{Compiler, Outcome, Status};

const SYNTAX_ONLY: &str = "%clang_cc1 {} -x hlsl -fsyntax-only";
const EMIT_IR: &str = "%clang_cc1 {} -x hlsl -emit-llvm -disable-llvm-passes -o -";

/// Fails with the reason if the case cannot be such a test.
pub fn test(loaded: &LoadedCase, release: Compiler) -> Result<String, &'static str> {
    let (mut test, record) = TestFile::new(loaded, release)?;
    let outcome = &record.outcome;
    if let Some(reason) = loaded.case.excuse(Some(BuildKind::ClangWithAssertions)) {
        test.condition("UNSUPPORTED: asserts", &format!("FIXME: {reason}."));
    }
    if let Some(bug) = loaded.known_bug(release) {
        expect_fix(&mut test, bug, outcome, loaded.outcome_of_other_compiler(release));
        return Ok(test.render());
    }
    if outcome.undefined {
        test.condition(
            "UNSUPPORTED: true",
            "FIXME: clang reads uninitialised memory here, so the result can vary.",
        );
    }
    let has_other_warnings = record.warnings.is_none() || loaded.case.ignored_warnings.is_some();
    let verify = if has_other_warnings {
        "-verify -verify-ignore-unexpected=warning,note"
    } else {
        "-verify"
    };
    match (outcome.status, &outcome.signature) {
        (Status::Rejected, _) => test.run(&format!("{SYNTAX_ONLY} {verify} %s")),
        (Status::Accepted, Some(signature)) => {
            let text = loaded.case.input.predict(release).text.unwrap_or_default();
            test.run(&format!("{EMIT_IR} {verify} %s | FileCheck %s"));
            test.after_shader = ir_checks::lines(signature, &text)
                .ok_or("the reference does not read the signature as the expectation has it")?;
        }
        (Status::Dropped, _) => {
            test.run(&format!("{EMIT_IR} {verify} %s | FileCheck %s"));
            test.after_shader =
                ["CHECK: target triple", "CHECK-NOT: !dx.rootsignatures"].map(Into::into).into();
        }
        _ => return Err("clang does not support it"),
    }
    expect_diagnostics(&mut test, record, &loaded.case.input)?;
    Ok(test.render())
}

/// The test asks for what a fixed compiler would do, so that it stays once the mark is removed.
fn expect_fix(test: &mut TestFile, bug: KnownBug, outcome: &Outcome, other: Option<&Outcome>) {
    let (directive, reason) = match bug {
        KnownBug::Hang => ("UNSUPPORTED: true", "FIXME: clang never finishes on this input."),
        KnownBug::Crash => ("UNSUPPORTED: true", "FIXME: clang crashes on this input."),
        KnownBug::SilentDrop => {
            ("XFAIL: *", "FIXME: clang drops this root signature without a diagnostic.")
        }
    };
    test.condition(directive, reason);
    match outcome.diagnostics.first() {
        None if other.is_some_and(|other| other.status == Status::Accepted) => {
            test.run(&format!("{EMIT_IR} %s | FileCheck %s"));
            test.after_shader.push("CHECK: !dx.rootsignatures".into());
        }
        first => {
            test.run(&format!("not {SYNTAX_ONLY} %s 2>&1 | FileCheck %s"));
            test.after_shader = check_lines("error: ", first.map_or("", |first| &first.message));
        }
    }
}

/// A signature's diagnostics are all on the shader's first line, and FileCheck pins their columns,
/// which `-verify` cannot. Those of a whole shader have no recorded position.
fn expect_diagnostics(
    test: &mut TestFile,
    record: &Record,
    input: &Input,
) -> Result<(), &'static str> {
    let warnings = record.warnings.iter().flatten();
    let mut lines =
        warnings.map(|text| expected("warning", "*:*", text)).collect::<Result<Vec<_>, _>>()?;
    let diagnostics = &record.outcome.diagnostics;
    let column = |offset: Option<usize>| {
        let Input::Signature(request) = input else { return None };
        let width: usize = request.source.bytes().take(offset?).map(clang_width).sum();
        Some("[RootSignature(\"".len() + width + 1)
    };
    let columns: Option<Vec<_>> = diagnostics.iter().map(|it| column(it.offset)).collect();
    for (index, diagnostic) in diagnostics.iter().enumerate() {
        let (severity, message) = (diagnostic.severity.name(), &diagnostic.message);
        let Some(columns) = &columns else {
            lines.push(expected(severity, "*:*", message)?);
            continue;
        };
        let distance = 2 * (diagnostics.len() - index);
        lines.push(expected(severity, &format!("+{distance}"), message)?);
        lines.push(format!("CHECK: :[[@LINE+{}]]:{}: {severity}:", distance - 1, columns[index]));
    }
    if columns.is_some_and(|columns| !columns.is_empty()) {
        test.run(&format!("not {SYNTAX_ONLY} %s 2>&1 | FileCheck %s"));
    }
    test.before_shader =
        if lines.is_empty() { vec!["expected-no-diagnostics".into()] } else { lines };
    Ok(())
}

fn expected(severity: &str, place: &str, message: &str) -> Result<String, &'static str> {
    // `-verify` sees a message without the flag that controls it.
    let message = message.rsplit_once(" [-W").map_or(message, |(message, _)| message);
    if message.contains(char::is_control)
        || ["{{", "}}", "\\n"].iter().any(|it| message.contains(it))
    {
        return Err("`-verify` cannot spell one of its messages");
    }
    Ok(format!("expected-{severity}@{place} {{{{{message}}}}}"))
}
