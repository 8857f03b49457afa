//! From tokens to declarations: scopes, functions, variables and their attributes.
//!
//! Function bodies and initializers stay ranges of tokens. HLSL that the parser does not know is
//! not an error: it is skipped up to the next declaration, and counted.

mod attributes;
mod brackets;
mod cursor;
mod declarations;
mod declarators;
mod locals;
mod parser;
#[cfg(test)]
mod tests;
mod tree;
mod types;

pub use attributes::ROOT_SIGNATURE;
pub use brackets::Brackets;
pub use cursor::Cursor;
pub use locals::{
    parse_locals, parse_parameter, parse_parameters, parse_path, parse_plain_path, split_list,
};
pub use tree::*;

use super::preprocess::{Token, Unit};

/// `tokens` are all or some of the unit's.
pub fn parse<'t>(tokens: &'t [Token], unit: &Unit<'_>) -> Declarations<'t> {
    parse_with(tokens, unit, false)
}

/// A faster [`parse`], for a caller that needs no types. It skips the members of each struct that
/// holds no root signature.
pub fn parse_without_members<'t>(tokens: &'t [Token], unit: &Unit<'_>) -> Declarations<'t> {
    parse_with(tokens, unit, true)
}

fn parse_with<'t>(tokens: &'t [Token], unit: &Unit<'_>, skips_members: bool) -> Declarations<'t> {
    let brackets = Brackets::new(tokens);
    let mut parser = parser::Parser::new(Cursor::new(tokens, &brackets, unit.map.symbols()));
    parser.unit = Some(unit);
    parser.skips_members = skips_members;
    // Variables and functions are large, so growing their lists would take a good share of the time.
    parser.tree.variables.reserve((tokens.len() / 16).min(4096));
    parser.tree.functions.reserve((tokens.len() / 32).min(2048));
    parser.translation_unit(&brackets.root_signatures);
    parser.tree
}
