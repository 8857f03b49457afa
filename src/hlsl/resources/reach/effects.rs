//! Whether the initializer of a static has an effect, and so runs even if nothing reads the static.

use super::Search;
use super::expressions::Arguments;
use super::walker::{Effects, Likelihood, Value, Walk, Walker};
use crate::hlsl::preprocess::Token;
use crate::hlsl::resources::built_in;
use crate::hlsl::resources::heap::Heap;
use crate::hlsl::resources::names::Names;
use crate::hlsl::syntax::{self, Specifiers};

pub const COUNTER_METHODS: [&str; 4] =
    ["IncrementCounter", "DecrementCounter", "Append", "Consume"];

impl Search {
    /// How likely it is that the initializers of `statics` have an effect.
    pub(super) fn effect_of(
        &self,
        names: &Names<'_>,
        statics: &[usize],
        is_writable: &mut dyn FnMut(usize) -> bool,
    ) -> Likelihood {
        let mut walker = Walker::new(names, self);
        walker.seeks_effects = true;
        let walked = statics
            .iter()
            .try_for_each(|it| walker.global(*it, names.tree.variables[*it].name).map(drop));
        if walked.and_then(|()| walker.walk_calls()).is_err() {
            return Likelihood::Certain;
        }
        let is_mutable = |&index: &usize| {
            if names.is_uniform(index) {
                return is_writable(index);
            }
            let is_const = names.tree.variables[index].specifiers.contains(Specifiers::CONST);
            // A static's write to itself is no effect.
            !is_const && statics != [index]
        };
        // A write to a value of unknown type counts only if there is something that it could be.
        let can_write = walker.reached.heaps.contains_key(&Heap::Resources)
            || walker.globals.keys().any(is_mutable);
        let Effects { built_in, write } = walker.effects;
        if can_write { built_in.max(write) } else { built_in }
    }
}

impl Walker<'_, '_> {
    /// How likely it is that the code at this point runs.
    fn likelihood(&self) -> Likelihood {
        if self.is_in_doubt { Likelihood::Doubtful } else { Likelihood::Certain }
    }

    /// Notes a keyword or an intrinsic. DXC keeps those that work across lanes, as if they had an effect.
    pub fn note_built_in(&mut self, name: &str) {
        let crosses_lanes =
            name.starts_with("Quad") || (name.starts_with("Wave") && !name.starts_with("WaveGet"));
        if crosses_lanes || name == "TraceRayInline" || built_in::has_effect(name) {
            self.effects.built_in = self.effects.built_in.max(self.likelihood());
        }
    }

    pub fn note_write(&mut self) {
        self.effects.write = self.effects.write.max(self.likelihood());
    }

    pub fn note_doubtful_write(&mut self) {
        self.effects.write = self.effects.write.max(Likelihood::Doubtful);
    }

    /// Notes what a call writes through its arguments.
    pub fn note_outputs(&mut self, callee: Token, arguments: &Arguments) -> Walk {
        for (position, (value, _)) in arguments.values.iter().flatten().enumerate() {
            if value.is_shared && self.may_be_output(callee, position)? {
                self.note_write();
            }
        }
        Ok(())
    }

    /// Notes what a method writes through its owner. `is_built_in` if it may be one of a resource's.
    pub fn note_method(&mut self, owner: &Value, method: &str, is_built_in: bool) {
        let writes = COUNTER_METHODS.contains(&method)
            || ["Store", "Interlocked", "WriteSamplerFeedback"]
                .iter()
                .any(|it| method.starts_with(it));
        if is_built_in && writes {
            self.note_write();
        } else if is_built_in {
            self.note_built_in(method);
        } else if owner.is_shared {
            // The method may change a member of its owner.
            self.note_doubtful_write();
        }
    }

    /// Whether any function of this name has an `out` or `inout` parameter at this position.
    pub fn may_be_output(&self, callee: Token, position: usize) -> Walk<bool> {
        let is_built_in = match self.names.text(&callee) {
            "GetDimensions" => true,
            "sincos" | "modf" | "frexp" | "asuint" => position > 0,
            name => name.starts_with("Interlocked") && position != 1,
        };
        let functions = &self.names.tree.functions;
        self.search.budget.charge(functions.len(), callee)?;
        let mut named = functions.iter().filter(|it| it.name.name.symbol == callee.symbol);
        Ok(is_built_in
            || named.any(|function| {
                syntax::parse_parameters(function.parameters, self.names.unit.map.symbols())
                    .get(position)
                    .is_some_and(|parameter| parameter.specifiers.contains(Specifiers::OUT))
            }))
    }
}
