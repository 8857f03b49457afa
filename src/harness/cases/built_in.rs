//! The project's corpus, which `build.rs` packs into the library.

use std::path::Path;

use anyhow::Result;

use super::corpus::Corpus;

static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/corpus.rs"));

impl Corpus {
    /// The project's own cases, as they were when this crate was built. A debug build made in the
    /// checkout takes them as they are now, for as long as the checkout is there.
    pub fn built_in() -> Result<Self> {
        match option_env!("ROOTSIG_LIVE_CORPUS").map(Path::new).filter(|root| root.exists()) {
            Some(checkout) => Ok(Self::open(checkout)?.without_root()),
            None => Ok(Self::packed(FILES)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In a checkout nothing else reads the packed files.
    #[test]
    fn the_packed_corpus_has_its_cases_and_their_expectations() {
        let corpus = Corpus::packed(FILES);
        assert!(corpus.entries().count() >= 400);
        let entry = corpus.get("root-flags/given-twice").unwrap();
        assert_eq!(entry.case_path(), "corpus/root-flags/given-twice.yaml");
        assert!(entry.load_case().unwrap().is_some());
        assert!(entry.load_expectation().unwrap().is_some());
    }
}
