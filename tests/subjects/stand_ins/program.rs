//! A program for `--exec` that answers each request, except those that it is told to treat apart.

use std::io;

use regex::Regex;
use rootsig::Compiler;
use serde::{Deserialize, Serialize};

use super::Act;

#[derive(Serialize, Deserialize)]
pub struct Program {
    answer: Answer,
    exception: Option<Exception>,
    at_end_of_input: Vec<Act>,
}

#[derive(Serialize, Deserialize)]
enum Answer {
    Fixed(String),
    Reference { compiler: Compiler, edits: Vec<(String, String)> },
}

#[derive(Serialize, Deserialize)]
struct Exception {
    text: String,
    acts: Vec<Act>,
}

impl Program {
    /// Gives every request the same line.
    pub fn answering(line: &str) -> Self {
        Self::new(Answer::Fixed(line.into()))
    }

    /// Answers as the reference does. Each edit is a regular expression and its replacement.
    pub fn serving(compiler: Compiler, edits: &[(&str, &str)]) -> Self {
        let edits = edits.iter().map(|&(old, new)| (old.into(), new.into())).collect();
        Self::new(Answer::Reference { compiler, edits })
    }

    fn new(answer: Answer) -> Self {
        Self { answer, exception: None, at_end_of_input: Vec::new() }
    }

    /// Does this in place of answering a request that contains `text`.
    pub fn except_on(self, text: &str, acts: &[Act]) -> Self {
        Self { exception: Some(Exception { text: text.into(), acts: acts.into() }), ..self }
    }

    pub fn at_end_of_input(self, act: Act) -> Self {
        Self { at_end_of_input: vec![act], ..self }
    }

    pub fn play(&self) {
        for request in io::stdin().lines().map(Result::unwrap) {
            match self.exception.as_ref().filter(|it| request.contains(&it.text)) {
                Some(exception) => exception.acts.iter().for_each(Act::perform),
                None => Act::print_line(&self.answer.to(&request)).perform(),
            }
        }
        self.at_end_of_input.iter().for_each(Act::perform);
    }
}

impl Answer {
    fn to(&self, request: &str) -> String {
        match self {
            Self::Fixed(line) => line.clone(),
            Self::Reference { compiler, edits } => {
                let outcome = compiler.run(&serde_json::from_str(request).unwrap());
                edits.iter().fold(serde_json::to_string(&outcome).unwrap(), |line, (old, new)| {
                    Regex::new(old).unwrap().replace_all(&line, new).into()
                })
            }
        }
    }
}
