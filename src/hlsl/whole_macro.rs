//! The macro that `-E` with `-T rootsig_1_x`, or `-rootsig-define`, names.
//!
//! Neither compiler reads it as it would an attribute's argument, and they differ from each other.

use super::host::{Host, NOT_A_LITERAL, Owner, Read, Reading};
use super::lexer::{Kind, Token};
use super::literal::{Origin, Traced, spelling};
use super::preprocessor::{Problem, ProblemKind};
use crate::divergence::Cause;
use crate::signature::Version;
use crate::{Context, Family};

impl Host<'_> {
    pub fn standalone_macro(&mut self, profile: Version) -> Read<()> {
        let name = self.flags.watched_macro().unwrap_or_default();
        let mut readings = self.definitions(usize::MAX)?;
        if readings.is_empty() {
            let mut missing = self.reading_of(name, (Owner::MACRO, 0), self.start);
            if self.family == Family::Dxc {
                missing.errors.push((format!("undeclared identifier {name}"), self.start));
            }
            if self.unit.watched.is_empty() {
                let advice = format!(
                    "the macro `{name}` is not defined: name another with -E, or pass the -D or -I that it needs"
                );
                missing.unresolved = Some((advice, self.start));
            }
            readings.push(missing);
        }
        for reading in &mut readings {
            reading.context = Context::Standalone;
            if self.family == Family::Dxc
                && std::mem::replace(&mut reading.version, profile) != profile
            {
                reading.quirks.push((Cause::ProfileVersion, reading.site));
            }
        }
        self.readings.append(&mut readings);
        Ok(())
    }

    /// `entry` is how many tokens come before the entry point's body.
    pub fn overriding_macro(&mut self, entry: Option<usize>) -> Read<()> {
        let Some(name) = self.flags.watched_macro() else { return Ok(()) };
        if self.unit.watched.is_empty() {
            let message = format!(
                "-rootsig-define names `{name}`, which is not defined, so both compilers ignore it"
            );
            self.problems.push(Problem { kind: ProblemKind::NotFound, message, place: self.start });
        }
        let mut readings = self.definitions(entry.unwrap_or(usize::MAX))?;
        readings.iter_mut().for_each(|reading| reading.is_used &= !self.flags.is_library());
        self.readings.append(&mut readings);
        Ok(())
    }

    /// DXC reads the definition at the end of the file. clang reads each, and uses the last that
    /// comes before `deadline`.
    fn definitions(&mut self, deadline: usize) -> Read<Vec<Reading>> {
        let unit = self.unit;
        if self.family == Family::Dxc {
            return unit
                .watched_at_end
                .iter()
                .map(|(name, body)| self.joined_by_dxc(name, body))
                .collect();
        }
        let used = unit.watched.iter().rposition(|(_, position)| *position < deadline);
        let paired = used.unwrap_or(unit.watched.len().saturating_sub(1));
        let mut readings = Vec::new();
        for (index, (definition, _)) in unit.watched.iter().enumerate() {
            let (name, body) = (definition.name, definition.tokens());
            let mut reading = self.reading(
                &name,
                (Owner::MACRO, if index == paired { 0 } else { index + 1 }),
                name.place,
            );
            reading.is_used = used == Some(index);
            let stranger = body.iter().find(|token| token.kind != Kind::String);
            if stranger.is_some() || body.is_empty() {
                reading.errors.push((NOT_A_LITERAL.into(), name.place));
                reading.quirks.push((Cause::NestedMacro, stranger.unwrap_or(&name).place));
            } else {
                self.literals(&body, name.place, &mut reading)?;
            }
            let is_dxc_s_too = index + 1 == unit.watched.len() && unit.watched_at_end.is_some();
            if !reading.is_used || !is_dxc_s_too {
                reading.quirks.push((Cause::MacroTiming, name.place));
            }
            readings.push(reading);
        }
        Ok(readings)
    }

    /// DXC joins the spellings of the expanded tokens, and strips quotes where it can.
    fn joined_by_dxc(&mut self, name: &Token, body: &[Token]) -> Read<Reading> {
        self.spend(body)?;
        let mut reading =
            Reading { is_used: true, ..self.reading(name, (Owner::MACRO, 0), name.place) };
        let (mut bytes, mut end, mut after_literal) = (Vec::new(), name.place, false);
        for token in body {
            if token.after_space && !after_literal {
                bytes.push((b' ', Origin { place: token.place, is_verbatim: false }));
            }
            let spelt = spelling(token, self.sources, self.unit);
            end = spelt.last().map_or(end, |(_, origin)| origin.place);
            after_literal = token.kind == Kind::String;
            let is_plain = after_literal && self.text(token).starts_with('"');
            let kept = if is_plain && !token.is_continued {
                &spelt[1..spelt.len() - 1]
            } else {
                &spelt[..]
            };
            let escape = kept.iter().find(|(byte, _)| *byte == b'\\');
            reading.quirks.extend(escape.map(|(_, origin)| (Cause::MacroEscape, origin.place)));
            reading.quirks.extend(
                (after_literal && token.is_continued)
                    .then_some((Cause::MacroContinuation, token.place)),
            );
            reading.quirks.extend(
                (after_literal && !is_plain).then_some((Cause::PrefixedString, token.place)),
            );
            bytes.extend(kept);
        }
        reading.text = Some(Traced::new(&bytes, end));
        Ok(reading)
    }
}
