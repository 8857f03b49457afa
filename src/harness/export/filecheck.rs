//! A case as a test for DXC's tree: FileCheck on its error, or on the words of its container.

use super::blob_checks;
use super::test_file::{TestFile, check_lines, prose};
use crate::harness::load::LoadedCase;
use crate::harness::subjects::BuildKind;
use crate::hlsl::input::Input;
use crate::{Compiler, Context, Status};

/// Puts the container on one line, as hexadecimal words.
const DUMP: &str = r"od -An -v -tx4 %t | tr -d '\r\n' | FileCheck %s";

/// Fails with the reason if the case cannot be such a test.
pub fn test(loaded: &LoadedCase, release: Compiler) -> Result<String, &'static str> {
    let (mut test, record) = TestFile::new(loaded, release)?;
    let (outcome, input) = (&record.outcome, &loaded.case.input);
    add_conditions(&mut test, loaded, release);
    let failure = "not %dxc {} -Fo %t %s 2>&1 | FileCheck %s";
    match (outcome.status, &outcome.signature, outcome.diagnostics.first()) {
        _ if loaded.known_bug(release).is_some() => {
            test.run(failure);
            test.after_shader = check_lines("error:", "");
        }
        (Status::Rejected, _, Some(error)) => {
            test.run(failure);
            let is_signature = matches!(input, Input::Signature(_));
            let start =
                if is_signature { "error: root signature error - " } else { "error: {{.*}}" };
            test.after_shader = check_lines(start, &error.message);
        }
        (Status::Unsupported, _, None) => {
            test.run(failure);
            test.after_shader = check_lines("", "Unsupported value 'rootsig_");
        }
        (Status::Accepted, Some(signature), _) => {
            test.run("%dxc {} -Fo %t %s");
            if matches!(input, Input::Shader(shader) if shader.flags.is_library()) {
                test.after_shader = prose(
                    "A library keeps the signature in its bitcode, so only the compilation is checked.",
                );
            } else {
                test.run(DUMP);
                let is_subobject =
                    matches!(input, Input::Signature(it) if it.context == Context::Local);
                test.after_shader =
                    blob_checks::lines(signature, if is_subobject { "RDAT" } else { "RTS0" });
            }
        }
        (Status::Dropped, ..) => {
            test.run("%dxc {} -Fo %t %s");
            test.run(DUMP);
            test.after_shader = prose("The output has no RTS0 part.");
            test.after_shader.push(format!("CHECK-NOT: {}", blob_checks::tag("RTS0")));
        }
        _ => return Err("its expectation has nothing to check"),
    }
    let warnings = record.warnings.iter().flatten().flat_map(|it| check_lines("warning: ", it));
    test.before_shader = warnings.map(|line| line.replacen("CHECK:", "WARN:", 1)).collect();
    if !test.before_shader.is_empty() {
        let not = if outcome.status == Status::Rejected { "not " } else { "" };
        test.run(&format!("{not}%dxc {{}} -Fo %t %s 2>&1 | FileCheck %s --check-prefix=WARN"));
    }
    Ok(test.render())
}

fn add_conditions(test: &mut TestFile, loaded: &LoadedCase, release: Compiler) {
    // DXC's own lit does not know `true`, but every build that it tests has `dxil-1-0`.
    const NEVER: &str = "UNSUPPORTED: true, dxil-1-0";
    let outcome = loaded.outcome(release);
    if let Some(bug) = loaded.known_bug(release) {
        test.condition(NEVER, &format!("FIXME: DXC has a {bug} on this input."));
    } else if outcome.is_some_and(|outcome| outcome.undefined) {
        test.condition(
            NEVER,
            "FIXME: DXC reads or writes past the end of a token here, so the result can vary.",
        );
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
