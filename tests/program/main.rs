//! The `rootsig` program, run as its users run it. One module a topic.
#![cfg(feature = "cli")]

mod baselines;
mod bless;
#[cfg(unix)]
mod compilers;
mod corpus_files;
mod exec;
#[cfg(unix)]
mod faulty_programs;
mod limits;
#[cfg(unix)]
mod mishaps;
mod reports;
mod serve;
mod support;
