//! The subjects that are other programs: real compilers, and any that speaks the line protocol.

mod clang;
mod clang_back_end;
mod clang_ir;
mod clang_outcome;
mod clang_output;
mod clang_run;
mod clang_source;
mod detect;
mod dxc;
mod dxc_library;
mod dxc_output;
mod exec;
mod faults;
mod scratch;
mod settings;
mod start;
mod unrelated;

pub use self::clang_source::{batch as clang_batch, front_end as clang_front_end};
pub use self::dxc::Dxc;
pub use self::settings::Settings;
pub use self::start::{SubjectSpec, Subjects};
use super::crash_report::CrashReport;

/// For fuzzing: passes arbitrary bytes to every parser of another program's output.
pub fn parse_compiler_output(bytes: &[u8]) {
    let ir = String::from_utf8_lossy(bytes);
    drop(std::hint::black_box((
        dxc_output::errors(bytes),
        clang_source::shader_diagnostics(bytes, &Default::default()),
        dxc_output::warnings(bytes),
        CrashReport::new(None, bytes),
        clang_source::diagnostics(bytes, &["CBV(b0)", "\"\u{e9}?\n"]),
        clang_ir::signatures(&ir),
        crate::protocol::parse_outcome(bytes),
    )));
}
