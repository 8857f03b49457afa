//! Writes the corpus as tests for each compiler's own tree, and as plain data.

pub mod blob_checks;
pub mod filecheck;
pub mod focus;
pub mod goal;
pub mod group;
mod ir_checks;
pub mod json;
pub mod lit;
pub mod lit_config;
pub mod output;
pub mod stem;
mod test_file;
mod wanted;

named_enum! {
    /// What `rootsig export` writes.
    pub enum Format {
        /// Tests for clang.
        Lit => "lit",
        /// Tests for DXC.
        FileCheck => "filecheck",
        /// One file of requests and outcomes.
        Json => "json",
    }
}
