//! Reads a compiler's message as a claim about the input: by the table of diagnostics, or by the
//! patterns of `--messages`.

use std::path::Path;
use std::slice;

use anyhow::{Context, Result, bail, ensure};
use regex::regex;
use serde::Deserialize;

use crate::diagnostics::{Definition, Fact, MistakeKind, Phase, Quotes};
use crate::support::pattern::Pattern;
use crate::support::{files, limits, yaml};
use crate::{Diagnostic, Family, Severity};

const FORMAT: u32 = 1;

/// What a message says: that the input has one of these mistakes, with these facts.
pub struct Claim<'a> {
    /// `None` for a diagnostic that the table lacks.
    pub definition: Option<&'static Definition>,
    pub mistakes: &'a [MistakeKind],
    pub quotes: Quotes<'a>,
    /// Whether its words are not the table's. It may then say more than `quotes` has.
    pub is_reworded: bool,
}

/// A build's own wording. The default knows only the table's.
#[derive(Clone, Debug, Default)]
pub struct Wording {
    taught: Vec<(Pattern, Meaning)>,
}

#[derive(Clone, Debug)]
enum Meaning {
    Reworded(&'static Definition),
    New(MistakeKind),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a map with `messages`")]
struct MessagesFile {
    format: Option<u32>,
    messages: Vec<MessageEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a map with `pattern`, and `id` or `mistake`")]
struct MessageEntry {
    id: Option<String>,
    mistake: Option<MistakeKind>,
    pattern: Pattern,
}

impl MessageEntry {
    fn meaning(&self) -> Result<Meaning> {
        let regex = self.pattern.regex();
        ensure!(
            !["", "?", "z", "some unrelated text"].iter().any(|text| regex.is_match(text)),
            "`{regex}` has none of a message's own words, so it would pass any message"
        );
        for name in regex.capture_names().flatten() {
            fact_named(name).context("a named group must be a fact")?;
        }
        match (&self.id, self.mistake) {
            (Some(id), None) => Definition::with_id(id).map(Meaning::Reworded).with_context(|| {
                format!("no diagnostic has the id `{id}`; `rootsig diagnostics` lists them")
            }),
            (None, Some(mistake)) => Ok(Meaning::New(mistake)),
            _ => bail!("give either the `id` of a known diagnostic, or the `mistake` of a new one"),
        }
    }
}

/// A group's name cannot have a hyphen, so `other_class` stands for the fact `other-class`.
fn fact_named(group: &str) -> Result<Fact> {
    Ok(group.replace('_', "-").parse()?)
}

impl Wording {
    /// Reads the file that `--messages` names.
    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(&files::read_text(path, limits::CONFIG)?).with_context(|| files::shown(path))
    }

    pub(crate) fn parse(text: &str) -> Result<Self> {
        let check_format = |format: Option<u32>| match format {
            None | Some(FORMAT) => Ok(()),
            Some(other) => {
                bail!("format {other} needs a newer rootsig; this one reads format {FORMAT}")
            }
        };
        check_format(yaml::format_of(text))?;
        let file: MessagesFile = yaml::parse(text)?;
        check_format(file.format)?;
        let mut taught = Vec::new();
        for (index, entry) in file.messages.into_iter().enumerate() {
            let line = || yaml::line_of(text, &["messages".into(), index.to_string()]).unwrap_or(1);
            let meaning = entry.meaning().with_context(|| format!("line {}", line()))?;
            taught.push((entry.pattern, meaning));
        }
        Ok(Self { taught })
    }

    pub fn is_taught(&self) -> bool {
        !self.taught.is_empty()
    }

    /// What the message may mean. The table comes first, so that a loose pattern cannot take a known
    /// message from it. Otherwise each pattern that matches gives one meaning.
    pub fn claims<'a>(
        &'a self,
        family: Family,
        severity: Severity,
        message: &'a str,
    ) -> Vec<Claim<'a>> {
        let suits = |definition: &Definition| {
            definition.family == family && definition.severity == severity
        };
        if let Some((definition, quotes)) = Definition::recognise(family, message)
            && suits(definition)
        {
            return vec![Claim { quotes, is_reworded: false, ..Claim::reworded(definition) }];
        }
        let claim = |(pattern, meaning): &'a (Pattern, Meaning)| {
            let claim = match meaning {
                Meaning::Reworded(definition) if suits(definition) => Claim::reworded(definition),
                Meaning::Reworded(_) => return None,
                Meaning::New(mistake) => Claim {
                    definition: None,
                    mistakes: slice::from_ref(mistake),
                    quotes: Quotes::new(),
                    is_reworded: true,
                },
            };
            Some(Claim { quotes: quotes(pattern, claim.definition, message)?, ..claim })
        };
        self.taught.iter().filter_map(claim).collect()
    }

    /// The first of [`Self::claims`].
    pub fn claim<'a>(
        &'a self,
        family: Family,
        severity: Severity,
        message: &'a str,
    ) -> Option<Claim<'a>> {
        self.claims(family, severity, message).into_iter().next()
    }

    pub fn claims_of<'a>(&'a self, family: Family, diagnostic: &'a Diagnostic) -> Vec<Claim<'a>> {
        self.claims(family, diagnostic.severity, &diagnostic.message)
    }
}

impl Claim<'_> {
    fn reworded(definition: &'static Definition) -> Self {
        Self {
            definition: Some(definition),
            mistakes: definition.mistakes,
            quotes: Quotes::new(),
            is_reworded: true,
        }
    }

    /// Whether a parser would print it, and then have to recover.
    pub fn is_syntax_error(&self) -> bool {
        self.mistakes.iter().any(|kind| kind.phase() == Phase::Syntax)
    }

    /// Whether it can report a mistake in the shader around the text.
    pub fn is_about_shader(&self) -> bool {
        self.mistakes.iter().any(|kind| kind.phase() == Phase::Shader)
    }

    /// Whether the message may state a fact that its pattern does not capture. A bare
    /// [`Fact::Number`] does not count as captured, since it could be any fact.
    pub fn has_unread_facts(&self) -> bool {
        let is_read = |fact: Fact| self.quotes.iter().any(|(read, _)| *read == fact);
        match self.definition {
            Some(definition) => {
                self.is_reworded && !definition.template.facts().into_iter().all(is_read)
            }
            None => self.quotes.iter().all(|(fact, _)| *fact == Fact::Number),
        }
    }
}

/// The facts that the message states, or `None` if the pattern does not match it. They come from
/// the pattern's named groups, and are guessed if it has none.
fn quotes<'a>(
    pattern: &Pattern,
    definition: Option<&Definition>,
    message: &'a str,
) -> Option<Quotes<'a>> {
    let regex = pattern.regex();
    let found = regex.captures(message)?;
    let group = |name| Some((fact_named(name).ok()?, found.name(name)?.as_str()));
    let named: Quotes<'a> = regex.capture_names().flatten().filter_map(group).collect();
    if !named.is_empty() {
        return Some(named);
    }
    Some(guess_quotes(pattern, definition, message, found.get_match().as_str()))
}

/// Takes the message's first quotation for the fact that the table's wording has in quotes, and
/// each number in the `matched` part for some fact. Text that the pattern or the table spells out
/// is fixed, and so states nothing about the input.
fn guess_quotes<'a>(
    pattern: &Pattern,
    definition: Option<&Definition>,
    message: &'a str,
    matched: &'a str,
) -> Quotes<'a> {
    let template = definition.map(|definition| definition.template);
    let template_text = template.map(|template| template.to_string()).unwrap_or_default();
    let fixed_words = format!("{} {template_text}", pattern.regex().as_str().replace('\\', ""));

    let mut quotes = Quotes::new();
    let quotation = regex!(r#"(?s)\B('.*?'|".*?"|`.*?`)\B"#);
    let mut quotations = quotation.find_iter(message).map(|found| found.as_str());
    if let Some(fact) = template.and_then(|template| template.fact_in_quotes())
        && let Some(first) = quotations.find(|quoted| !fixed_words.contains(quoted))
    {
        quotes.push((fact, &first[1..first.len() - 1]));
    }
    // Numbers in a quotation are skipped, since a quoted token may run on into the rest of the
    // signature.
    for number in quotation.split(matched).flat_map(numbers_in) {
        if numbers_in(&fixed_words).all(|fixed| fixed != number) {
            quotes.push((Fact::Number, number));
        }
    }
    quotes
}

/// Each number in the text, without its sign.
pub fn numbers_in(text: &str) -> impl Iterator<Item = &str> {
    regex!(r"0x[0-9a-fA-F]+|[0-9]+(\.[0-9]+)?(e[+-][0-9]+)?").find_iter(text).map(|it| it.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = r#"
messages:
- {id: err_hlsl_rootsig_repeat_param, pattern: "'.*' is given twice"}
- {id: err_hlsl_resource_range_overlap, pattern: 'collides with (?<other_class>.)'}
- {mistake: missing-value, pattern: "expected"}
"#;

    #[test]
    fn a_taught_message_has_its_meaning_and_the_facts_that_can_be_found() {
        let wording = Wording::parse(FILE).unwrap();
        let read = |message| {
            let claim = wording.claim(Family::Clang, Severity::Error, message)?;
            Some((claim.definition.map(|it| it.id), claim.quotes))
        };
        let repeat = Some("err_hlsl_rootsig_repeat_param");
        let overlap = Some("err_hlsl_resource_range_overlap");
        assert_eq!(
            read("'space' is given twice"),
            Some((repeat, vec![(Fact::Parameter, "space")]))
        );
        assert_eq!(read("collides with t0"), Some((overlap, vec![(Fact::OtherClass, "t")])));
        assert_eq!(read("expected a number"), Some((None, vec![])));
        assert_eq!(
            read("expected '='"),
            Some((Some("err_expected"), vec![(Fact::Expected, "'='")]))
        );
        assert_eq!(read("expected 2 of '3'"), Some((None, vec![])));
        assert_eq!(read("banana"), None);
        assert!(wording.claim(Family::Dxc, Severity::Error, "'space' is given twice").is_none());
    }

    #[test]
    fn a_bad_file_is_refused_with_the_line_and_the_cause() {
        for (text, wanted) in [
            ("format: 2\nother: 1", "format 2 needs a newer rootsig"),
            ("messages:\n- {id: nothing, pattern: word}", "line 2: no diagnostic has the id"),
            ("messages:\n- {mistake: nothing, pattern: word}", "nothing"),
            ("messages:\n- {pattern: word}", "line 2: give either"),
            ("messages:\n- {mistake: overlap, pattern: '.+'}", "would pass any message"),
            ("messages:\n- {mistake: overlap, pattern: 'a(?<b>c)'}", "must be a fact"),
            ("messages:\n- {mistake: overlap, pattern: '('}", "bad regular expression"),
        ] {
            let error = format!("{:#}", Wording::parse(text).unwrap_err());
            assert!(error.contains(wanted), "{error}");
        }
    }
}
