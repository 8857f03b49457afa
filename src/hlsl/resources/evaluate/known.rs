//! Whether the compiler is sure to know a value, which rootsig may be unable to work out.

use crate::hlsl::preprocess::Token;
use crate::hlsl::resources::built_in;
use crate::hlsl::resources::lookup::{Context, Wanted};
use crate::hlsl::resources::names::Item;
use crate::hlsl::resources::types::Base;
use crate::hlsl::syntax::{self, Brackets, Cursor, Specifiers};

impl Context<'_, '_> {
    /// Whether an expression has only constants, and the counters of unrolled loops.
    pub fn is_known_at_compile_time(&self, tokens: &[Token]) -> bool {
        const MAX_TOKENS: usize = 256;
        tokens.len() <= MAX_TOKENS && self.has_only_constants(tokens)
    }

    fn has_only_constants(&self, tokens: &[Token]) -> bool {
        let brackets = Brackets::new(tokens);
        let mut cursor = Cursor::new(tokens, &brackets, self.names.unit.map.symbols());
        while !cursor.is_done() {
            if cursor.eat('.') {
                // A member is as constant as its owner, but a method may read anything.
                if cursor.name().is_some() && is_at_arguments(cursor) {
                    return false;
                }
            } else if cursor.is_name(0) || cursor.text(0) == "::" {
                let Some(path) = syntax::parse_plain_path(&mut cursor) else { return false };
                let is_constant = match &self.find(&path, Wanted::Any)[..] {
                    [] => is_folded(self.names.text(&path.name)),
                    items => items.iter().all(|item| self.is_constant(*item)),
                };
                if !is_constant {
                    return false;
                }
            } else {
                cursor.bump();
            }
        }
        true
    }

    fn is_constant(&self, item: Item) -> bool {
        match item {
            Item::Variable(index) => {
                let cache = &self.names.constants.is_known;
                let cached = cache.borrow().get(&index).copied();
                cached.unwrap_or_else(|| {
                    let is_known = self.with_own_steps(|| self.is_constant_global(index));
                    cache.borrow_mut().insert(index, is_known);
                    is_known
                })
            }
            Item::Local(index) => self.locals.is_some_and(|it| it.constants.contains_key(&index)),
            Item::Scope(_) | Item::TemplateParameter { .. } => true,
            Item::Functions(_) | Item::Opaque | Item::Unreadable => false,
        }
    }

    /// `static const` is not enough, since the initializer may read a buffer.
    fn is_constant_global(&self, index: usize) -> bool {
        let variable = &self.names.tree.variables[index];
        let context = self.names.at_variable(index);
        if !variable.specifiers.contains(Specifiers::STATIC | Specifiers::CONST) {
            return variable.is_alias();
        }
        let ty = context.type_of(variable);
        let tokens = variable.initializer.unwrap_or_default();
        match ty.base {
            // A method can change even a constant struct.
            Base::Struct(_) => context.initial_value(&ty, tokens).is_some(),
            _ => self.step(|| Some(context.has_only_constants(tokens))) == Some(true),
        }
    }
}

fn is_at_arguments(mut cursor: Cursor<'_, '_>) -> bool {
    cursor.template_arguments();
    cursor.is('(')
}

/// Whether one of HLSL's own names gives a constant, if its arguments are constants.
fn is_folded(name: &str) -> bool {
    built_in::is_type(name)
        || matches!(name, "true" | "false" | "sizeof" | "min" | "max" | "abs" | "clamp")
}
