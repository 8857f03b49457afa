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
    /// Its signature starts in this file.
    Signature(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Clue {
    /// It is about this, under any signature.
    About(String),
    /// It is about something under this signature.
    Under(String),
    /// It is about a signature that either compiler reads as this text.
    Signature(String),
    /// It is about a signature that has no text.
    NoText,
    /// It has no signature's text, and has this message.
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
        places.extend(key.signature_file.clone().map(FileRole::Signature));

        let mut clues = Vec::new();
        if let Some(about) = &key.about {
            clues.extend([Clue::About(about.clone()), Clue::Under(key.text.clone())]);
        } else {
            clues.push(Clue::Signature(key.text.clone()));
            clues.extend(key.clang_text.clone().map(Clue::Signature));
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
