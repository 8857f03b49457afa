//! Evaluates the `Condition` of an element, by recursive descent.
//!
//! A property that we do not know counts as empty, as one that is unset does in MSBuild, and is
//! noted as an assumption.

use anyhow::{Context, Result, bail, ensure};

use super::properties::{self, Metadata, Properties};
use super::xml::Element;
use crate::builds::unknown;
use crate::support::limits;
use crate::support::paths::FileFinder;
use crate::support::text::shortened;

pub fn holds(
    element: &Element,
    properties: &mut Properties,
    item: Option<&Metadata>,
) -> Result<bool> {
    let Some(text) = element.attribute("Condition").filter(|it| !it.trim().is_empty()) else {
        return Ok(true);
    };
    let mut parser = Parser { rest: text, element, properties, item, depth: 0 };
    let value = parser.disjunction().and_then(|value| {
        ensure!(parser.rest.trim().is_empty(), "unexpected `{}`", shortened(parser.rest, 40));
        Ok(value)
    });
    value.with_context(|| format!("{}: cannot read the condition", element.origin()))
}

struct Parser<'a> {
    rest: &'a str,
    element: &'a Element,
    properties: &'a mut Properties,
    item: Option<&'a Metadata>,
    depth: usize,
}

impl Parser<'_> {
    fn eat(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_start();
        let is_next = self.rest.get(..token.len()).is_some_and(|it| it.eq_ignore_ascii_case(token));
        self.rest = &self.rest[if is_next { token.len() } else { 0 }..];
        is_next
    }

    fn expect(&mut self, token: &str) -> Result<()> {
        ensure!(self.eat(token), "expected `{token}`");
        Ok(())
    }

    fn disjunction(&mut self) -> Result<bool> {
        self.chain("or", true, Self::conjunction)
    }

    fn conjunction(&mut self) -> Result<bool> {
        self.chain("and", false, Self::factor)
    }

    /// `decisive` is the value that settles the result: true for `or`, false for `and`. Unknowns in
    /// the operands after it do not matter, so they are not noted as assumptions.
    fn chain(
        &mut self,
        operator: &str,
        decisive: bool,
        operand: fn(&mut Self) -> Result<bool>,
    ) -> Result<bool> {
        let mut value = operand(self)?;
        while self.eat(operator) {
            let assumptions = self.properties.assumptions.len();
            let next = operand(self)?;
            if value == decisive {
                self.properties.assumptions.truncate(assumptions);
            } else {
                value = next;
            }
        }
        Ok(value)
    }

    fn factor(&mut self) -> Result<bool> {
        self.depth += 1;
        limits::PROJECT_NESTING.check(self.depth)?;
        let value = if self.eat("!") {
            !self.factor()?
        } else if self.eat("(") {
            let value = self.disjunction()?;
            self.expect(")").map(|()| value)?
        } else if self.eat("exists") {
            let path = self.argument()?.trim().replace('\\', "/");
            let whole = self.properties.project_folder.join(&path);
            !path.is_empty() && (whole.exists() || FileFinder::default().find(&whole).is_some())
        } else if self.eat("HasTrailingSlash") {
            self.argument()?.ends_with(['/', '\\'])
        } else {
            self.comparison()?
        };
        self.depth -= 1;
        Ok(value)
    }

    fn argument(&mut self) -> Result<String> {
        self.expect("(")?;
        let value = self.operand()?;
        self.expect(")").map(|()| value)
    }

    fn comparison(&mut self) -> Result<bool> {
        let left = self.operand()?.to_lowercase();
        let Some(operator) = ["==", "!=", "<=", ">=", "<", ">"].into_iter().find(|it| self.eat(it))
        else {
            return Ok(matches!(left.as_str(), "true" | "on" | "yes"));
        };
        let right = self.operand()?.to_lowercase();
        let version = |text: &str| -> Vec<u64> {
            text.split('.').map(|it| it.parse().unwrap_or(0)).collect()
        };
        Ok(match operator {
            "==" => left == right,
            "!=" => left != right,
            "<" => version(&left) < version(&right),
            ">" => version(&left) > version(&right),
            "<=" => version(&left) <= version(&right),
            _ => version(&left) >= version(&right),
        })
    }

    /// A string in quotes, or a word. Either may hold references, and those may hold quotes.
    fn operand(&mut self) -> Result<String> {
        let is_quoted = self.eat("'");
        let is_end = |it: char| {
            if is_quoted { it == '\'' } else { !it.is_alphanumeric() && !"._-$%@".contains(it) }
        };
        let mut length = 0;
        while let Some(character) = self.rest[length..].chars().next().filter(|it| !is_end(*it)) {
            let rest = &self.rest[length..];
            let starts_reference = "$%@".contains(character) && rest[1..].starts_with('(');
            length += match starts_reference {
                true => properties::next_reference(rest).context("expected `)`")?.1.len(),
                false => character.len_utf8(),
            };
        }
        let text;
        (text, self.rest) = self.rest.split_at(length);
        if is_quoted {
            self.expect("'")?;
        } else if text.is_empty() {
            bail!("expected a value");
        }
        let value = self.properties.expand(text, self.element, self.item)?;
        self.properties.assumptions.extend(unknown::all_in(&value));
        Ok(unknown::remove(&value))
    }
}
