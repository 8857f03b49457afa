//! `#if` and the directives that go with it.

use super::condition;
use super::reader::{Choice, Conditional, Reader};
use super::state::State;
use super::token::{SourceOffset, Token};
use crate::divergence::Cause;
use crate::hlsl::problem::OrAborted;

#[derive(Clone, Copy, PartialEq)]
pub enum Branch {
    If(BranchTest),
    Elif(BranchTest),
    Else,
    Endif,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BranchTest {
    Expression,
    Defined,
    Undefined,
}

impl Branch {
    /// What the directive called `name` is to this compiler, if it is a conditional.
    pub fn of(state: &mut State<'_>, name: &Token) -> Option<Self> {
        let (branch, is_clang_only) = match state.text(name) {
            "if" => (Self::If(BranchTest::Expression), false),
            "ifdef" => (Self::If(BranchTest::Defined), false),
            "ifndef" => (Self::If(BranchTest::Undefined), false),
            "elif" => (Self::Elif(BranchTest::Expression), false),
            "elifdef" => (Self::Elif(BranchTest::Defined), true),
            "elifndef" => (Self::Elif(BranchTest::Undefined), true),
            "else" => (Self::Else, false),
            "endif" => (Self::Endif, false),
            _ => return None,
        };
        if is_clang_only && state.follows_dxc(Cause::ClangDirective, name.place) {
            return None;
        }
        Some(branch)
    }

    /// Opens, continues or closes a conditional in the file that is being read.
    pub fn apply(
        self,
        state: &mut State<'_>,
        reader: &mut Reader,
        operand: &[Token],
        place: SourceOffset,
    ) -> OrAborted<()> {
        let Some(open) = reader.open_files.last_mut().map(|open_file| &mut open_file.conditionals)
        else {
            return Ok(());
        };
        let current = match self {
            Self::If(_) => {
                let is_settled = open.last().is_some_and(|outer| !outer.is_active);
                Some(Conditional {
                    place,
                    is_active: false,
                    is_settled,
                    has_else: false,
                    taken: None,
                })
            }
            Self::Elif(_) | Self::Else | Self::Endif => open.pop(),
        };
        let Some(mut current) = current else {
            state.error("this directive has no #if", place);
            return Ok(());
        };
        match self {
            Self::Endif => {
                if open.last().is_none_or(|outer| outer.is_active) {
                    reader.choices.push(Choice {
                        start: current.place,
                        end: place,
                        taken: current.taken,
                    });
                }
                return Ok(());
            }
            Self::Else if current.has_else => state.error("#else after #else", place),
            Self::Elif(_) if current.has_else => state.error("#elif after #else", place),
            Self::If(_) | Self::Elif(_) | Self::Else => {}
        }
        current.is_active = !current.is_settled
            && match self {
                Self::If(test) | Self::Elif(test) => test.holds(state, reader, operand, place)?,
                Self::Else | Self::Endif => true,
            };
        if current.is_active {
            current.is_settled = true;
            current.taken = Some(place);
        }
        current.has_else |= self == Self::Else;
        if let Some(open_file) = reader.open_files.last_mut() {
            open_file.conditionals.push(current);
        }
        Ok(())
    }
}

impl BranchTest {
    fn holds(
        self,
        state: &mut State<'_>,
        reader: &Reader,
        operand: &[Token],
        place: SourceOffset,
    ) -> OrAborted<bool> {
        match self {
            Self::Expression => {
                condition::evaluate(state, operand, &Vec::from_iter(reader.includers()), place)
            }
            Self::Defined => Ok(condition::is_defined(state, operand, place)),
            Self::Undefined => Ok(!condition::is_defined(state, operand, place)),
        }
    }
}
