//! Follows an entry point through all that it calls, and notes each resource that it names.
//!
//! It respects scopes, members and argument counts, and folds nothing. A struct that holds
//! resources is followed through parameters and local variables, so only the members that are
//! named count.

mod calls;
mod expressions;
mod statements;
mod uses;
mod walker;

pub use uses::{Reached, Used};
pub use walker::Budget;

use self::walker::Walker;
use super::names::{Item, Names, Unknown};
use super::stage;
use crate::hlsl::syntax::Function;

pub fn reach<'a>(
    names: &Names<'a>,
    entry: &'a Function<'a>,
    budget: &mut Budget,
) -> Result<Reached, Unknown> {
    let mut walker = Walker::new(names, budget);
    walker.enter_root(entry)?;
    let patch_function = stage::attribute(names, entry, "patchconstantfunc")
        .and_then(|name| names.symbols.get(name));
    if let Some(Item::Function(last)) =
        patch_function.and_then(|name| names.look_up(entry.scope, name))
    {
        names
            .overloads(last)
            .try_for_each(|index| walker.enter_root(&names.tree.functions[index]))?;
    }
    walker.static_side_effects()?;
    walker.finish()
}
