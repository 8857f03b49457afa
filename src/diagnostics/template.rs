//! A message with holes, which can be filled in and read back.
//!
//! | Hole | Stands for | Takes an argument |
//! |---|---|---|
//! | `{space}` | Any text that has the shape of that [`Fact`] | Yes |
//! | `{notation:hex\|octal}` | One of these, as that fact | Yes |
//! | `{element:RootConstants}` | These very words, which state that fact | No |
//! | `{:]\|)}` | One of these, which state nothing | Yes |

use std::fmt::{self, Display, Write};

use super::fact::Fact;

/// The facts that a message states, in its own words.
pub type Quotes<'a> = Vec<(Fact, &'a str)>;

/// The words of a diagnostic. It displays with `{fact}` or `{this|that}` for each part that varies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Template(&'static str);

struct Hole {
    name: &'static str,
    choices: Option<&'static str>,
}

impl Hole {
    fn fact(&self) -> Option<Fact> {
        (!self.name.is_empty()).then(|| self.name.parse().expect("a hole is named after a fact"))
    }

    fn only_choice(&self) -> Option<&'static str> {
        self.choices.filter(|choices| !choices.contains('|'))
    }

    /// The length of each prefix of `text` that could fill the hole.
    fn lengths(&self, text: &str) -> Vec<usize> {
        match (self.choices, self.fact()) {
            (Some(choices), _) => {
                choices.split('|').filter(|it| text.starts_with(it)).map(str::len).collect()
            }
            (None, Some(fact)) => fact.lengths(text),
            (None, None) => Vec::new(),
        }
    }
}

impl Template {
    pub(super) const fn new(text: &'static str) -> Self {
        Self(text)
    }

    /// The words before the first hole, and then that hole and what follows it.
    fn split(self) -> (&'static str, Option<(Hole, Self)>) {
        let Some((words, rest)) = self.0.split_once('{') else { return (self.0, None) };
        let (hole, rest) = rest.split_once('}').expect("each hole is closed");
        let (name, choices) = match hole.split_once(':') {
            Some((name, choices)) => (name, Some(choices)),
            None => (hole, None),
        };
        (words, Some((Hole { name, choices }, Self(rest))))
    }

    pub(super) fn fill(mut self, arguments: &[&dyn Display]) -> String {
        let mut text = String::with_capacity(2 * self.0.len());
        let mut arguments = arguments.iter();
        loop {
            let (words, next) = self.split();
            text += words;
            let Some((hole, rest)) = next else { return text };
            match hole.only_choice() {
                Some(words) => text += words,
                None => {
                    let argument = arguments.next().expect("each hole has an argument");
                    // Writing to a string cannot fail.
                    let _ = write!(text, "{argument}");
                }
            }
            self = rest;
        }
    }

    /// What `text` quotes, if it has these words.
    pub fn read(self, text: &str) -> Option<Quotes<'_>> {
        let (words, next) = self.split();
        let text = text.strip_prefix(words)?;
        let Some((hole, rest)) = next else { return text.is_empty().then(Vec::new) };
        hole.lengths(text).into_iter().find_map(|length| {
            let mut quotes = rest.read(&text[length..])?;
            if let Some(fact) = hole.fact() {
                quotes.insert(0, (fact, fact.as_read(text, length)));
            }
            Some(quotes)
        })
    }

    /// The facts that it states.
    pub fn facts(self) -> Vec<Fact> {
        let holes = std::iter::successors(self.split().1, |(_, rest)| rest.split().1);
        holes.filter_map(|(hole, _)| hole.fact()).collect()
    }

    /// The fact that it puts in single quotes, if there is one.
    pub fn fact_in_quotes(self) -> Option<Fact> {
        let (words, next) = self.split();
        let (hole, rest) = next?;
        if words.ends_with('\'') { hole.fact() } else { rest.fact_in_quotes() }
    }
}

impl Display for Template {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (words, next) = self.split();
        f.write_str(words)?;
        let Some((hole, rest)) = next else { return Ok(()) };
        match hole.only_choice() {
            Some(words) => write!(f, "{words}{rest}"),
            None => write!(f, "{{{}}}{rest}", hole.choices.unwrap_or(hole.name)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const EXAMPLE: Template =
        Template("{element:CBV} has '{token}' in {notation:hex|octal} {value}{: |}!");

    #[test]
    fn what_is_filled_in_is_read_back() {
        let text = EXAMPLE.fill(&[&"a' b", &"octal", &-1.5, &" "]);
        assert_eq!(text, "CBV has 'a' b' in octal -1.5 !");
        let facts = [Fact::Element, Fact::Token, Fact::Notation, Fact::Value];
        let wanted = facts.into_iter().zip(["CBV", "a' b", "octal", "-1.5"]).collect();
        assert_eq!(EXAMPLE.read(&text), Some(wanted));
        assert_eq!(EXAMPLE.to_string(), "CBV has '{token}' in {hex|octal} {value}{ |}!");
        assert_eq!(EXAMPLE.fact_in_quotes(), Some(Fact::Token));
    }

    #[test]
    fn a_hole_takes_only_its_own_shape() {
        for text in ["SRV has 'a' in hex 1!", "CBV has 'a' in binary 1!", "CBV has 'a' in hex one!"]
        {
            assert_eq!(EXAMPLE.read(text), None, "{text}");
        }
    }
}
