//! A case as a test for clang's tree: `-verify` for diagnostics, and FileCheck on the IR for values.

use super::focus::Focus;
use super::goal::{Goal, Plan};
use super::ir_checks::{self, SignatureMetadata};
use super::test_file::{TestFile, check_line};
use super::wanted;
use crate::harness::subjects::BuildKind;
use crate::harness::subjects::record::Record;
use crate::hlsl::input::Input;
use crate::hlsl::wrapper::clang_width;
use crate::hlsl::{bare_clang, vector_types};
use crate::support::text::one_line;
use crate::{Compiler, Status};

const SYNTAX_ONLY: &str = "%clang_cc1 {} -x hlsl -fsyntax-only";
const EMIT_IR: &str = "%clang_cc1 {} -x hlsl -emit-llvm -disable-llvm-passes -o -";

/// A test in a file of its own. Fails with the reason if the case cannot be one.
pub fn test(plan: &Plan<'_>) -> Result<TestFile, String> {
    let mut test = TestFile::new(plan)?;
    let outcome = &plan.record.outcome;
    if let Some(reason) = plan.loaded.case.excuse(Some(BuildKind::ClangWithAssertions)) {
        test.condition("UNSUPPORTED: asserts", &format!("FIXME: {reason}."));
    }
    let cannot_run = outcome.undefined || matches!(outcome.status, Status::Hung | Status::Crashed);
    let directive = if cannot_run { "UNSUPPORTED: true" } else { "XFAIL: *" };
    if let Some(shortfall) = &plan.shortfall {
        test.condition(directive, &format!("FIXME: {}", shortfall.reason));
    } else if outcome.undefined {
        test.condition(
            directive,
            "FIXME: clang reads uninitialised memory here, so the result can vary.",
        );
    }
    add_checks(&mut test, plan, Columns::Checked)?;
    add_ir_checks(&mut test, plan, Focus::Everything)?;
    Ok(test)
}

/// Whether a second command checks where each diagnostic points, which `-verify` cannot.
#[derive(Clone, Copy, PartialEq)]
pub enum Columns {
    Checked,
    Ignored,
}

/// Adds the commands, and all checks but those of a signature's metadata.
pub fn add_checks(test: &mut TestFile, plan: &Plan<'_>, columns: Columns) -> Result<(), String> {
    let input = &plan.loaded.case.input;
    let mut ignores_warnings =
        plan.warnings().is_none() || plan.loaded.case.ignored_warnings.is_some();
    if let Input::Shader(shader) = input {
        let missing = bare_clang::missing(shader, plan.release)
            .map_err(|_| "the shader cannot be read to its end")?;
        for name in &missing.names {
            test.arguments += &definition(name)?;
        }
        // An expectation has only the warnings about the signature and its attribute.
        let warnings = plan.warnings().unwrap_or_default();
        let is_expected =
            |name| warnings.iter().any(|warning| warning.contains(&format!("{name}'")));
        ignores_warnings |= !missing.attributes.iter().all(is_expected);
    }
    let verify =
        if ignores_warnings { "-verify -verify-ignore-unexpected=warning,note" } else { "-verify" };
    if plan.compiles() {
        test.run(&format!("{EMIT_IR} {verify} %s | FileCheck %s"));
    } else {
        test.run(&format!("{SYNTAX_ONLY} {verify} %s"));
    }
    match &plan.goal {
        Goal::Recorded if plan.record.outcome.status == Status::Unsupported => {
            return Err("clang does not support it".into());
        }
        Goal::Recorded => expect_diagnostics(test, &plan.record, input, columns)?,
        Goal::Signature(_) => test.before_shader = vec![NO_DIAGNOSTICS.into()],
        Goal::Error { untrue } => {
            if let Some(message) = untrue {
                test.run(&format!("not {SYNTAX_ONLY} %s 2>&1 | FileCheck %s"));
                // The same words may be true of another case in the file.
                let is_signature = matches!(input, Input::Signature(_));
                let line = if is_signature { ":[[@LINE+2]]:{{[0-9]+}}: error: " } else { "" };
                test.before_shader.push(check_line("CHECK-NOT", line, message));
            }
            test.before_shader.push(expected_error(plan, &test.shader));
        }
    }
    Ok(())
}

/// The argument that supplies a missing name. It is a macro, since a declaration would move the
/// lines that the test names.
fn definition(name: &str) -> Result<String, String> {
    match vector_types::named_in(name).into_iter().find(|(found, _)| *found == name) {
        // A cast such as `uint(x)` needs a type of one word.
        Some((_, meaning)) => {
            Ok(format!(" '-D{name}={}'", meaning.replace("unsigned int", "unsigned")))
        }
        None => Err(format!(
            "clang may not know `{}` without its headers (remove it from the shader, or give \
             only the signature as `source`)",
            one_line(name)
        )),
    }
}

/// The `expected-error` line. A test that passes today accepts any error. One that fails today names
/// the line and the words, so that only a real fix makes it pass.
fn expected_error(plan: &Plan<'_>, shader: &str) -> String {
    if plan.shortfall.is_none() {
        return format!("expected-error@{} 1+ {{{{}}}}", place(&plan.loaded.case.input, 1));
    }
    let place = wanted::line(plan, shader).map_or("*:*".into(), |line| format!("+{line}"));
    let words = wanted::words(plan).unwrap_or_default();
    let kind = if words.contains("{{") { "error-re" } else { "error" };
    format!("expected-{kind}@{place} 1+ {{{{{words}}}}}")
}

pub const NO_DIAGNOSTICS: &str = "expected-no-diagnostics";

/// A signature's diagnostics are all on the shader's first line, which is `distance` lines on.
/// Those of a whole shader may be anywhere.
fn place(input: &Input, distance: usize) -> String {
    if matches!(input, Input::Signature(_)) { format!("+{distance}") } else { "*:*".into() }
}

pub fn add_ir_checks(
    test: &mut TestFile,
    plan: &Plan<'_>,
    focus: Focus,
) -> Result<(), &'static str> {
    if plan.compiles() && emits_another_signature(plan) {
        return Err("the IR has the signature of another function too");
    }
    if plan.signature().is_some() {
        test.after_shader = ir_checks::of_module(ir_entry(plan, None, focus)?);
    } else if plan.compiles() && plan.record.is_undecoded() {
        test.after_shader = ir_checks::of_undecoded(&plan.record.metadata);
    } else if plan.compiles() {
        test.after_shader =
            ["CHECK: target triple", "CHECK-NOT: !dx.rootsignatures"].map(Into::into).into();
    }
    Ok(())
}

/// The checks of the IR allow for no signature but the one in the expectation.
fn emits_another_signature(plan: &Plan<'_>) -> bool {
    let Input::Shader(shader) = &plan.loaded.case.input else { return false };
    let parsed = shader.parse(plan.release);
    parsed.is_ok_and(|parsed| parsed.has_other_shader || parsed.has_several_signatures())
}

/// The order of the elements comes from the text, as this compiler reads it or else as another does.
pub fn ir_entry(
    plan: &Plan<'_>,
    function: Option<&str>,
    focus: Focus,
) -> Result<SignatureMetadata, &'static str> {
    let releases = [plan.release].into_iter().chain(Compiler::ALL.iter().copied());
    let mut texts = releases.filter_map(|release| plan.loaded.case.input.predict(release).text);
    let entry =
        texts.find_map(|text| SignatureMetadata::new(function, plan.signature()?, &text, &focus));
    entry.ok_or("the reference does not read the signature as the expectation has it")
}

fn expect_diagnostics(
    test: &mut TestFile,
    record: &Record,
    input: &Input,
    columns: Columns,
) -> Result<(), &'static str> {
    let warnings = record.warnings.iter().flatten();
    let mut lines =
        warnings.map(|text| expected("warning", "*:*", text)).collect::<Result<Vec<_>, _>>()?;
    let diagnostics = &record.outcome.diagnostics;
    let column = |offset: Option<usize>| {
        let Input::Signature(request) = input else { return None };
        let width: usize = request.source.bytes().take(offset?).map(clang_width).sum();
        Some("[RootSignature(\"".len() + width + 1).filter(|_| columns == Columns::Checked)
    };
    let columns: Option<Vec<_>> =
        diagnostics.iter().map(|diagnostic| column(diagnostic.offset)).collect();
    let lines_per_diagnostic = if columns.is_some() { 2 } else { 1 };
    for (index, diagnostic) in diagnostics.iter().enumerate() {
        let (severity, message) = (diagnostic.severity.name(), &diagnostic.message);
        let distance = lines_per_diagnostic * (diagnostics.len() - index);
        lines.push(expected(severity, &place(input, distance), message)?);
        if let Some(columns) = &columns {
            let column = columns[index];
            lines.push(format!("CHECK: :[[@LINE+{}]]:{column}: {severity}:", distance - 1));
        }
    }
    if columns.is_some_and(|columns| !columns.is_empty()) {
        test.run(&format!("not {SYNTAX_ONLY} %s 2>&1 | FileCheck %s"));
    }
    test.before_shader = if lines.is_empty() { vec![NO_DIAGNOSTICS.into()] } else { lines };
    Ok(())
}

fn expected(severity: &str, place: &str, message: &str) -> Result<String, &'static str> {
    // `-verify` sees a message without the flag that controls it.
    let message = message.rsplit_once(" [-W").map_or(message, |(message, _)| message);
    if message.contains(char::is_control)
        || ["{{", "}}", "\\n"].iter().any(|mark| message.contains(mark))
    {
        return Err("`-verify` cannot spell one of its messages");
    }
    Ok(format!("expected-{severity}@{place} {{{{{message}}}}}"))
}
