//! A case as a test for DXC's tree: FileCheck on its error, or on the words of its container.

use super::blob_checks::{self, DUMP};
use super::focus::Focus;
use super::goal::{Goal, Plan};
use super::test_file::{TestFile, check_line, check_lines, prose};
use super::wanted;
use crate::harness::subjects::BuildKind;
use crate::hlsl::input::Input;
use crate::{Compiler, Context, Status};

/// Fails with the reason if the case cannot be such a test.
pub fn test(plan: &Plan<'_>, focus: &Focus) -> Result<TestFile, &'static str> {
    let mut test = TestFile::new(plan)?;
    add_conditions(&mut test, plan);
    let not = if plan.compiles() { "" } else { "not " };
    let compile = format!("{not}%dxc {{}} -Fo %t %s");
    if plan.compiles() {
        test.run(&compile);
        check_container(&mut test, plan, focus);
    } else {
        test.run(&format!("{compile} 2>&1 | FileCheck %s"));
        test.after_shader = error_checks(plan, &test.shader)?;
        // A run of its own, since `CHECK-NOT` skips what a `CHECK` has matched.
        if let Goal::Error { untrue: Some(message) } = &plan.goal {
            test.run(&format!("{compile} 2>&1 | FileCheck %s --check-prefix=UNTRUE"));
            test.after_shader.push(check_line("UNTRUE-NOT", "", message));
        }
    }
    let warnings = plan
        .warnings()
        .unwrap_or_default()
        .iter()
        .flat_map(|warning| check_lines("warning: ", warning));
    test.before_shader = warnings.map(|line| line.replacen("CHECK:", "WARN:", 1)).collect();
    if !test.before_shader.is_empty() {
        test.run(&format!("{compile} 2>&1 | FileCheck %s --check-prefix=WARN"));
    }
    if matches!(plan.goal, Goal::Error { .. }) && plan.shortfall.is_some() {
        // The check counts lines from directly above the shader.
        test.before_shader.push(test.after_shader.remove(0));
    }
    Ok(test)
}

fn error_checks(plan: &Plan<'_>, shader: &str) -> Result<Vec<String>, &'static str> {
    let Plan { loaded, record, goal, .. } = plan;
    let is_signature = matches!(loaded.case.input, Input::Signature(_));
    Ok(match (goal, record.outcome.status, record.outcome.diagnostics.first()) {
        (Goal::Error { .. }, ..) if plan.shortfall.is_none() => check_lines("error:", ""),
        (Goal::Error { .. }, ..) => {
            let words = wanted::words(plan).map(|words| format!(" {{{{.*}}}}{words}"));
            let place = wanted::line(plan, shader)
                .map(|line| format!(":[[@LINE+{line}]]:{{{{[0-9]+}}}}: "));
            vec![format!("CHECK: {}error:{}", place.unwrap_or_default(), words.unwrap_or_default())]
        }
        (_, Status::Rejected, Some(error)) => {
            let start =
                if is_signature { "error: root signature error - " } else { "error: {{.*}}" };
            check_lines(start, &error.message)
        }
        (_, Status::Unsupported, None) => check_lines("", "Unsupported value 'rootsig_"),
        _ => return Err("its expectation has nothing to check"),
    })
}

fn check_container(test: &mut TestFile, plan: &Plan<'_>, focus: &Focus) {
    let input = &plan.loaded.case.input;
    let is_subobject =
        matches!(input, Input::Signature(request) if request.context == Context::Local);
    let undecoded = plan.record.outcome.blob.as_ref().filter(|_| plan.record.is_undecoded());
    test.after_shader = match (plan.signature(), undecoded) {
        (Some(_), _) if matches!(input, Input::Shader(shader) if shader.flags.is_library()) => {
            test.after_shader = prose(
                "A library keeps the signature in its bitcode, so only the compilation is checked.",
            );
            return;
        }
        (Some(signature), _) => {
            blob_checks::lines(signature, if is_subobject { "RDAT" } else { "RTS0" }, focus)
        }
        (None, Some(blob)) => {
            let words: Vec<_> = blob_checks::words(blob).collect();
            vec![format!("CHECK: {}", words.join(" "))]
        }
        (None, None) => vec![
            "The output has no RTS0 part.".into(),
            format!("CHECK-NOT: {}", blob_checks::part("RTS0")),
        ],
    };
    test.run(&format!("{DUMP} | FileCheck %s"));
}

/// Adds the `XFAIL`, `UNSUPPORTED` and `REQUIRES` lines.
fn add_conditions(test: &mut TestFile, plan: &Plan<'_>) {
    let &Plan { loaded, release, ref record, ref shortfall, .. } = plan;
    // DXC's own lit does not know `true`, but every build that it tests has `dxil-1-0`.
    const NEVER: &str = "UNSUPPORTED: true, dxil-1-0";
    let outcome = Some(&record.outcome);
    if record.outcome.undefined {
        test.condition(
            NEVER,
            "FIXME: DXC reads or writes past the end of a token here, so the result can vary.",
        );
    } else if let Some(shortfall) = shortfall {
        let directive = if record.outcome.status == Status::Hung { NEVER } else { "XFAIL: *" };
        test.condition(directive, &format!("FIXME: {}", shortfall.reason));
    }
    if let Some(reason) = loaded.case.excuse(Some(BuildKind::DxcOnWindows)) {
        test.condition("UNSUPPORTED: system-windows", &format!("Not on Windows, since {reason}."));
    }
    if matches!(&loaded.case.input, Input::Shader(shader) if shader.flags.targets_spirv) {
        test.condition("REQUIRES: spirv", "");
    }
    let older = release.family().releases().filter(|older| *older < release);
    match older.filter(|older| loaded.outcome(*older) != outcome).last() {
        Some(Compiler::Dxc1_6) => {
            test.condition("REQUIRES: dxil-1-7", "DXC 1.6 behaves differently.")
        }
        Some(_) => test.condition("REQUIRES: dxil-1-9", "DXC behaves differently before 1.9.2607."),
        None => {}
    }
}
