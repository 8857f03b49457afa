//! What an entry accepts if it has only part of a finding's identity.

use super::key::FindingKey;

/// The findings of one rule, in one place, that have one thing in common.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    pub id: String,
    pub place: FileRole,
    pub clue: Clue,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum FileRole {
    /// The finding is in this file.
    Finding(String),
    /// The finding's signature starts in this file.
    Signature(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Clue {
    /// The finding concerns this resource, macro or include, under any signature.
    About(String),
    /// The finding concerns any resource or entry point of the signature with this text.
    Under(String),
    /// The finding concerns a signature that either compiler reads as this text.
    Signature(String),
    /// The finding concerns a signature that has no text.
    NoText,
    /// The finding has no signature's text, and has this message.
    Message(String),
}

impl Pattern {
    /// Each of the clues in each of the places.
    pub fn combinations(id: &str, places: &[FileRole], clues: &[Clue]) -> Vec<Self> {
        let mut patterns = Vec::new();
        for place in places {
            for clue in clues {
                patterns.push(Self { id: id.into(), place: place.clone(), clue: clue.clone() });
            }
        }
        patterns
    }

    /// Every pattern that the finding fits. There are few, so entries are looked up by them.
    pub fn all_fitting(key: &FindingKey<'_>) -> Vec<Self> {
        let mut places = vec![FileRole::Finding(key.file.clone())];
        if let Some(file) = &key.signature_file {
            places.push(FileRole::Signature(file.clone()));
        }

        let mut clues = Vec::new();
        if let Some(about) = &key.about {
            clues.extend([Clue::About(about.clone()), Clue::Under(key.text.clone())]);
        } else {
            clues.push(Clue::Signature(key.text.clone()));
            if let Some(text) = &key.clang_text {
                clues.push(Clue::Signature(text.clone()));
            }
            if key.text.is_empty() {
                clues.push(Clue::NoText);
            }
        }
        if key.text.is_empty() {
            clues.push(Clue::Message(key.message.into()));
        }
        Self::combinations(key.rule.id(), &places, &clues)
    }
}
