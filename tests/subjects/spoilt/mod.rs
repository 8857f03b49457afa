//! Mutation tests of the judge: a compiler with one thing wrong in its output must not pass. A
//! *spoiler* is one such mutation, and `table.rs` lists them all.
//!
//! This executable wraps a compiler, and spoils what each run of it produced. That compiler is the
//! reference, and also the real one that each of `ROOTSIG_DXC`, `ROOTSIG_CLANG` and
//! `ROOTSIG_BACK_END` names.

mod cases;
mod catching;
mod comparing;
mod output;
mod reference;
mod rewording;
mod shaders;
mod spoilers;
mod table;
mod wrapper;

pub use self::wrapper::play_if_asked;

pub fn trials() -> Vec<libtest_mimic::Trial> {
    let modules = [catching::trials(), comparing::trials(), rewording::trials(), shaders::trials()];
    modules.into_iter().flatten().collect()
}
