//! The `rootsig` program against compilers and `--exec` programs that misbehave to order.
#![cfg(all(unix, feature = "cli"))]

mod builds;
mod compilers;
mod failures;
mod faulty_programs;
mod projects;
#[expect(dead_code, reason = "the program's tests use the rest")]
#[path = "../program/support.rs"]
mod support;
