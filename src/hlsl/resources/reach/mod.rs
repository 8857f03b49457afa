//! Follows an entry point through all that it calls, and notes each part of a global that it uses.
//!
//! The search is sound: a name reaches every declaration that it might mean, a value that cannot
//! be followed is used whole, and all that is skipped is code that cannot run, and the initializer
//! of a static that nothing reads and that has no effect.

mod calls;
mod counters;
mod effects;
mod expressions;
mod members;
mod operators;
mod statements;
mod stores;
mod walker;

use self::operators::Operators;
pub use self::walker::{Budget, GlobalUse, Reached};
use self::walker::{Frame, Likelihood, Walk, Walker};
use super::names::Names;
use super::{built_in, stage};
use crate::Compiler;
use crate::hlsl::preprocess::TokenKind;
use crate::hlsl::syntax::Function;

/// What all the walks of one shader share.
pub struct Search {
    operators: Operators,
    /// The statics whose initializers have an effect, which they do even if nothing reads them.
    active_statics: Vec<usize>,
    /// The statics whose initializers may have an effect.
    doubtful_statics: Vec<usize>,
    /// The language is HLSL 2021 or later.
    is_hlsl_2021: bool,
    /// A loop that cannot be unrolled is kept, where later versions refuse it.
    may_ignore_unroll: bool,
    pub budget: Budget,
}

impl Search {
    /// `is_writable` says whether a uniform variable may be or hold a UAV.
    pub fn new(
        names: &Names<'_>,
        compiler: Compiler,
        is_writable: &mut dyn FnMut(usize) -> bool,
    ) -> Self {
        let year = names.flags.language_year(compiler);
        let mut search = Self {
            operators: Operators::new(names),
            active_statics: Vec::new(),
            doubtful_statics: Vec::new(),
            is_hlsl_2021: year >= "2021",
            may_ignore_unroll: year <= "2016",
            budget: Budget::default(),
        };
        let all = 0..names.tree.variables.len();
        let candidates =
            Vec::from_iter(all.filter(|it| !names.is_uniform(*it) && has_names(names, *it)));
        // One walk of them all usually shows that none has an effect.
        if search.effect_of(names, &candidates, is_writable) != Likelihood::None {
            for index in candidates {
                match search.effect_of(names, &[index], is_writable) {
                    Likelihood::None => {}
                    Likelihood::Doubtful => search.doubtful_statics.push(index),
                    Likelihood::Certain => search.active_statics.push(index),
                }
            }
        }
        search
    }

    /// All that an entry point or an exported function uses.
    pub fn reach<'a>(&self, names: &Names<'a>, entry: &'a Function<'a>) -> Walk<Reached> {
        let mut walker = Walker::new(names, self);
        let at = entry.name.name;
        walker.is_in_entry = true;
        walker.enter(entry, entry.scope, None, &[])?;
        walker.is_in_entry = false;
        // An attribute can read a constant buffer too, as in `[clipplanes(plane)]`.
        for arguments in stage::attributes(names, entry).filter_map(|it| it.arguments) {
            walker.frame = Frame::new(entry.scope, entry.position, None);
            walker.over(arguments, at, Walker::expressions)?;
        }
        if let Some(name) = stage::attribute(names, entry, "patchconstantfunc") {
            // DXC goes by the bare name, in whatever scope.
            let functions = names.tree.functions.iter().enumerate();
            let named = functions.filter(|(_, it)| names.text(&it.name.name) == name);
            self.budget.charge(names.tree.functions.len(), at)?;
            let named = Vec::from_iter(named.map(|(index, _)| index));
            if named.is_empty() {
                let reason = format!("its patch constant function `{name}` was not found");
                return Walker::unknown(reason, at);
            }
            for &function in &named {
                walker.queue_plain(function, named.len() > 1);
            }
        }
        for &index in &self.active_statics {
            walker.global(index, names.tree.variables[index].name)?;
        }
        // This leaves the walker in doubt, so the statics below give only doubtful uses.
        walker.walk_calls()?;
        for &index in &self.doubtful_statics {
            walker.global(index, names.tree.variables[index].name)?;
        }
        walker.finish()
    }
}

/// Most initializers have only literals and the names of types, and need no walk.
fn has_names(names: &Names<'_>, variable: usize) -> bool {
    let mut tokens = names.tree.variables[variable].initializer.into_iter().flatten();
    tokens.any(|it| it.kind == TokenKind::Name && !built_in::is_type(names.text(it)))
}
