//! The `rootsig` program against compilers and `--exec` programs that misbehave to order. This
//! executable plays them too, so the tests need no shell and run on every platform.

/// Lists a module's tests. `#[test]` is not available, since this executable needs a `main` of its own
/// to play the programs. A test that is left out is dead code, which the compiler reports.
macro_rules! trials {
    ($($(#[$attribute:meta])* $test:ident,)*) => {
        pub fn trials() -> Vec<libtest_mimic::Trial> {
            vec![$($(#[$attribute])* crate::trial(module_path!(), stringify!($test), $test)),*]
        }
    };
}

mod adapter;
mod builds;
mod check_dxc;
mod compilers;
mod descendants;
mod failures;
mod faulty_programs;
mod import;
mod projects;
mod spoilt;
mod stand_ins;
#[expect(dead_code, reason = "tests/cli uses the rest")]
#[path = "../cli/support.rs"]
mod support;
mod whole_answers;
#[cfg(windows)]
mod windows;

use std::process::ExitCode;

use libtest_mimic::{Arguments, FormatSetting, Trial};

/// Asked for another process's processor time, Wine gives the caller's own. So these tests, which
/// tell a loop from a wait, are ignored there.
const NEED_PROCESSOR_TIME: [&str; 3] = [
    "each_status_in_a_batch_goes_to_the_right_case",
    "an_unexpected_hang_fails_one_case_alone",
    "neither_a_slow_start_nor_a_sleep_passes_as_a_hang",
];

fn main() -> ExitCode {
    // If rootsig started this process as a compiler or a program, one of these never returns.
    stand_ins::play_if_installed();
    adapter::play_if_asked();
    spoilt::play_if_asked();
    let trials = [
        spoilt::trials(),
        adapter::trials(),
        builds::trials(),
        check_dxc::trials(),
        compilers::trials(),
        descendants::trials(),
        failures::trials(),
        faulty_programs::trials(),
        import::trials(),
        whole_answers::trials(),
        #[cfg(windows)]
        windows::trials(),
    ];
    let mut arguments = Arguments::from_args();
    // These tests run after the corpus, and a line for each would push its result off the screen.
    if arguments.filter.is_none() && arguments.format.is_none() && !arguments.list {
        arguments.format = Some(FormatSetting::Terse);
    }
    libtest_mimic::run(&arguments, trials.into_iter().flatten().collect()).exit_code()
}

fn trial(module: &str, name: &str, test: fn()) -> Trial {
    let is_wine = cfg!(windows) && std::env::var_os("WINECONFIGDIR").is_some();
    let module = module.trim_start_matches(concat!(module_path!(), "::"));
    Trial::test(format!("{module}::{name}"), move || {
        test();
        Ok(())
    })
    .with_ignored_flag(is_wine && NEED_PROCESSOR_TIME.contains(&name))
}

impl support::Run {
    /// Puts `name` in place of text that differs between platforms, so that one snapshot serves all.
    #[track_caller]
    fn naming(self, text: &str, name: &str) -> Self {
        let run = self.says(text);
        Self {
            stdout: run.stdout.replace(text, name),
            stderr: run.stderr.replace(text, name),
            ..run
        }
    }
}
