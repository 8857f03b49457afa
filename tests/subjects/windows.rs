//! What only Windows has: exceptions as exit codes, and commands that are pasted into cmd.

use rootsig::Compiler;

use crate::projects::{dxc_project, exec_project, test_program};
use crate::stand_ins::{Act, Dxc, Program, Role};
use crate::support::{Project, Run};

trials![
    an_exception_in_a_program_is_a_crash,
    an_exception_in_dxc_is_a_crash,
    an_hresult_is_no_crash,
    a_program_is_found_with_either_slash_and_with_or_without_its_extension,
];

const EXCEPTIONS: [(u32, &str); 5] = [
    (0x8000_0003, "0x80000003 (breakpoint, as after a failed assertion)"),
    (0xc000_0005, "0xC0000005 (access violation)"),
    (0xe000_0001, "0xE0000001 (LLVM assertion)"),
    (0xe000_0002, "0xE0000002 (LLVM unreachable)"),
    (0xe000_0003, "0xE0000003 (LLVM fatal error)"),
];

/// What dxc.exe exits with after an ordinary error.
const E_FAIL: u32 = 0x8000_4005;

/// Tests a dxc that prints the error which the case expects, and then exits with `code`.
fn test_dxc_exiting_with(code: u32) -> Run {
    let project = dxc_project();
    let error = Act::PrintError("error: root signature error - Unexpected\r\n".into());
    let dxc = Dxc { is_for_windows: true, acts: vec![error, Act::Exit(code)] };
    project.install("dxc", Role::Dxc(dxc));
    project.case("it", "act", "{dxc: {message: Unexpected}}");
    project.run(&["bless"]).exits(0);
    project.test(&["it", "--dxc", "./dxc", "--level", "verdict"])
}

fn an_exception_in_a_program_is_a_crash() {
    for (code, name) in EXCEPTIONS {
        let run = test_program(&exec_project(&[Act::Exit(code)]), "").exits(1);
        let run = run.says("FAILED b: it crashed\n").says("2 passed, 1 failed");
        run.says(&format!("It ended with exception {name}."));
    }
}

fn an_exception_in_dxc_is_a_crash() {
    for (code, name) in EXCEPTIONS {
        let run = test_dxc_exiting_with(code).exits(1).says("the status is crashed, not rejected");
        run.says(&format!("It ended with exception {name}."));
    }
}

fn an_hresult_is_no_crash() {
    test_dxc_exiting_with(E_FAIL).exits(0).says("1 passed");
    let run = test_program(&exec_project(&[Act::Exit(E_FAIL)]), "").exits(1);
    run.says("It ended with exit status 0x80004005.").lacks("crashed");
}

fn a_program_is_found_with_either_slash_and_with_or_without_its_extension() {
    let project = dxc_project();
    project.install("bin/program", Role::Program(Program::serving(Compiler::Dxc1_9, &[])));
    let absolute = |project: &Project, name| project.path(name).display().to_string();
    for dxc in [r".\dxc", "./dxc.exe", &absolute(&project, "dxc.exe")] {
        project.test(&["--dxc", dxc]).exits(0).says("2 passed");
    }
    let quoted = format!("\"{}\"", absolute(&project, r"bin\program.exe"));
    for program in [r"bin\program", "bin/program.exe", &quoted] {
        project.test(&["--exec", program, "--as", "dxc"]).exits(0).says("2 passed");
    }
}
