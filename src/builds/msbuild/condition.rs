//! Evaluates the `Condition` of an element, by recursive descent.
//!
//! A property that we do not know counts as empty, as one that is unset does in MSBuild, and is
//! noted as an assumption.

use std::cmp::Ordering;

use anyhow::{Context, Result, bail, ensure};
use regex::regex;

use super::folders;
use super::item::Item;
use super::properties::{self, Properties};
use super::xml::Element;
use crate::builds::unknown;
use crate::support::limits;
use crate::support::text::shortened;

pub fn holds(
    element: &Element,
    properties: &mut Properties<'_>,
    item: Option<&Item>,
) -> Result<bool> {
    let Some(text) = element.attribute("Condition").filter(|it| !it.trim().is_empty()) else {
        return Ok(true);
    };
    let earlier = properties.assumptions.len();
    let mut parser = Parser { rest: text, element, properties, item, depth: 0, mistake: None };
    let value = parser.disjunction().and_then(|value| {
        ensure!(parser.rest.trim().is_empty(), "unexpected `{}`", shortened(parser.rest, 40));
        // An unknown in the condition may be to blame.
        match parser.mistake.take().filter(|_| parser.properties.assumptions.len() == earlier) {
            Some(mistake) => bail!(mistake),
            None => Ok(value),
        }
    });
    value.with_context(|| format!("{}: cannot read the condition", element.origin()))
}

struct Parser<'a, 'b> {
    rest: &'a str,
    element: &'a Element,
    properties: &'a mut Properties<'b>,
    item: Option<&'a Item>,
    depth: usize,
    /// The first value of the wrong type, for which MSBuild would refuse the project.
    mistake: Option<String>,
}

impl Parser<'_, '_> {
    fn eat(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_start();
        let is_next = self.rest.get(..token.len()).is_some_and(|it| it.eq_ignore_ascii_case(token));
        if is_next {
            self.rest = &self.rest[token.len()..];
        }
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

    /// `decisive` is the value that settles the result: true for `or`, false for `and`. MSBuild does
    /// not evaluate the operands after it, so their unknowns and mistakes do not count.
    fn chain(
        &mut self,
        operator: &str,
        decisive: bool,
        operand: fn(&mut Self) -> Result<bool>,
    ) -> Result<bool> {
        let mut value = operand(self)?;
        while self.eat(operator) {
            let assumptions = self.properties.assumptions.len();
            let mistake = self.mistake.clone();
            let next = operand(self)?;
            if value == decisive {
                self.properties.assumptions.truncate(assumptions);
                self.mistake = mistake;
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
            self.expect(")")?;
            value
        } else if self.eat("exists") {
            self.exists()?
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
        self.expect(")")?;
        Ok(value)
    }

    /// `Exists(...)`, which holds if every file or folder in its list exists.
    fn exists(&mut self) -> Result<bool> {
        let names: Vec<_> = properties::list(&self.argument()?).collect();
        // In an imported file, only these three elements start from its own folder.
        let is_local =
            ["Import", "ImportGroup", "PropertyGroup"].iter().any(|it| self.element.is(it));
        let folder = if is_local {
            folders::folder_of(self.element)
        } else {
            self.properties.project_folder.clone()
        };
        let finder = &mut self.properties.disk.finder;
        Ok(!names.is_empty()
            && names.iter().all(|it| finder.find_entry(&unknown::joined(&folder, it)).is_some()))
    }

    fn comparison(&mut self) -> Result<bool> {
        let left = properties::unescape(&self.operand()?);
        let Some(operator) = ["==", "!=", "<=", ">=", "<", ">"].into_iter().find(|it| self.eat(it))
        else {
            self.require(boolean(&left).is_some(), &left, "a boolean");
            return Ok(boolean(&left) == Some(true));
        };
        let right = properties::unescape(&self.operand()?);
        if operator.starts_with(['<', '>']) {
            for side in [&left, &right] {
                self.require(version(side).is_some(), side, "a number or a version");
            }
        }
        Ok(match operator {
            "==" => is_equal(&left, &right),
            "!=" => !is_equal(&left, &right),
            "<" => order(&left, &right).is_lt(),
            ">" => order(&left, &right).is_gt(),
            "<=" => order(&left, &right).is_le(),
            _ => order(&left, &right).is_ge(),
        })
    }

    fn require(&mut self, is_right: bool, value: &str, wanted: &str) {
        if !is_right && self.mistake.is_none() {
            self.mistake = Some(format!("'{}' is not {wanted}", shortened(value, 40)));
        }
    }

    /// A string in quotes, or a word. Either may hold references, and those may hold quotes.
    fn operand(&mut self) -> Result<String> {
        let is_quoted = self.eat("'");
        let is_end = |character: char| {
            if is_quoted {
                character == '\''
            } else {
                !character.is_alphanumeric() && !"._-$%@".contains(character)
            }
        };
        let mut length = 0;
        while let Some(character) = self.rest[length..].chars().next().filter(|it| !is_end(*it)) {
            let rest = &self.rest[length..];
            let starts_reference = "$%@".contains(character) && rest[1..].starts_with('(');
            length += if starts_reference {
                properties::next_reference(rest).context("expected `)`")?.1.len()
            } else {
                character.len_utf8()
            };
        }
        let (text, rest) = self.rest.split_at(length);
        self.rest = rest;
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

fn boolean(text: &str) -> Option<bool> {
    let (is_negated, word) = text.strip_prefix('!').map_or((false, text), |word| (true, word));
    match word.to_lowercase().as_str() {
        "true" | "on" | "yes" => Some(!is_negated),
        "false" | "off" | "no" => Some(is_negated),
        _ => None,
    }
}

fn number(text: &str) -> Option<f64> {
    match text.strip_prefix("0x").or(text.strip_prefix("0X")) {
        Some(digits) => u32::from_str_radix(digits, 16).ok().map(|it| it.cast_signed().into()),
        None => text.parse().ok().filter(|_| regex!(r"^[-+]?[\d.]+$").is_match(text)),
    }
}

/// As numbers if both are, then as booleans, and only then as text: `1.0` is `0x1`, and `on` is `yes`.
fn is_equal(left: &str, right: &str) -> bool {
    let as_numbers = number(left).zip(number(right)).map(|(left, right)| left == right);
    let as_booleans = boolean(left).zip(boolean(right)).map(|(left, right)| left == right);
    as_numbers.or(as_booleans).unwrap_or_else(|| left.to_lowercase() == right.to_lowercase())
}

/// A number counts as a version with one part.
fn version(text: &str) -> Option<Vec<f64>> {
    let parts: Option<_> =
        text.split('.').map(|it| it.trim().parse::<u32>().ok().map(f64::from)).collect();
    parts.or_else(|| Some(vec![number(text.trim())?]))
}

/// As numbers if both are, and otherwise as versions: 1.10 is less than 1.9, but more than 1.9.0.
fn order(left: &str, right: &str) -> Ordering {
    let version = |text| version(text).unwrap_or(vec![0.0]);
    let as_numbers =
        number(left).zip(number(right)).and_then(|(left, right)| left.partial_cmp(&right));
    as_numbers.or_else(|| version(left).partial_cmp(&version(right))).unwrap_or(Ordering::Equal)
}
