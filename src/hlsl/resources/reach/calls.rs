//! Functions: which overloads a call can mean, and the walk of each.

use std::rc::Rc;

use super::uses::{Object, Reached};
use super::walker::{Call, Frame, Value, Walk, Walker};
use crate::hlsl::preprocess::Token;
use crate::hlsl::resources::names::Item;
use crate::hlsl::resources::types::{self, Base, Type};
use crate::hlsl::syntax::{self, Brackets, Cursor, Function, Variable};

impl<'a> Walker<'_, 'a> {
    pub fn enter_root(&mut self, function: &'a Function<'a>) -> Walk {
        let parameters = syntax::parse_parameters(function.parameters, self.names.symbols);
        self.frame = Frame::new(function.scope, None);
        self.function(function, &parameters, &[])
    }

    pub fn finish(mut self) -> Walk<Reached> {
        while let Some(Call { function, this, arguments }) = self.pending.pop_front() {
            self.frame = Frame::new(self.names.owner(function), this);
            let parameters = self.parameters_of(function);
            self.function(&self.names.tree.functions[function], &parameters, &arguments)?;
        }
        if let Some(at) = self.untraced_counter {
            std::mem::take(&mut self.returned_buffers)
                .iter()
                .try_for_each(|it| self.mark(it, at, true))?;
        }
        Ok(self.reached)
    }

    fn function(
        &mut self,
        function: &Function<'a>,
        parameters: &[Variable<'a>],
        arguments: &[Option<Object>],
    ) -> Walk {
        for (index, parameter) in parameters.iter().enumerate() {
            let ty = types::of_variable(self.names, parameter, self.frame.scope);
            let value = self.bind(ty, arguments.get(index).cloned().flatten(), parameter.name)?;
            self.frame.declare(parameter.name.symbol, value);
        }
        self.over(function.body.unwrap_or_default(), function.name.name, Self::statements)
    }

    /// A variable's value. With a type that we do not know, its members cannot be told apart.
    pub fn bind(&mut self, ty: Type<'a>, object: Option<Object>, at: Token) -> Walk<Value<'a>> {
        self.note_type(ty.base);
        let value = Value { ty, object };
        if matches!(value.ty.base, Base::Unknown | Base::Numeric) {
            self.consume(&value, at)?;
        }
        Ok(value)
    }

    /// Runs a step on a cursor over `tokens`.
    pub fn over<T>(
        &mut self,
        tokens: &'a [Token],
        at: Token,
        step: impl FnOnce(&mut Self, Cursor<'a, '_>) -> Walk<T>,
    ) -> Walk<T> {
        self.charge_budget(tokens.len() + 1, at)?;
        let brackets = Brackets::new(tokens, None);
        step(self, Cursor::new(tokens, &brackets, self.names.symbols))
    }

    fn parameters_of(&mut self, function: usize) -> Rc<[Variable<'a>]> {
        let parse = || {
            syntax::parse_parameters(
                self.names.tree.functions[function].parameters,
                self.names.symbols,
            )
            .into()
        };
        Rc::clone(self.parameters.entry(function).or_insert_with(parse))
    }

    /// Queues each candidate that takes this many arguments. Returns the type of the result, or
    /// `None` if none does.
    pub fn call(
        &mut self,
        candidates: &[usize],
        this: Option<&Object>,
        arguments: &[Value<'a>],
        at: Token,
    ) -> Walk<Option<Type<'a>>> {
        self.charge_budget(candidates.len(), at)?;
        // Default arguments may be on the prototype alone, so every declaration has a say.
        let mut arities = Vec::new();
        for &candidate in candidates {
            let parameters = self.parameters_of(candidate);
            let Some(left_out) = parameters.get(arguments.len()..) else { continue };
            if left_out.iter().all(|parameter| parameter.initializer.is_some()) {
                arities.extend((!arities.contains(&parameters.len())).then_some(parameters.len()));
                for default in left_out.iter().filter_map(|parameter| parameter.initializer) {
                    self.in_scope(self.names.owner(candidate), default, at)?;
                }
            }
        }
        let mut result = None;
        for &candidate in candidates {
            if !arities.contains(&self.parameters_of(candidate).len()) {
                continue;
            }
            let (function, owner) =
                (&self.names.tree.functions[candidate], self.names.owner(candidate));
            let returned = function
                .return_type
                .as_ref()
                .map_or(Type::UNKNOWN, |ty| types::resolve(self.names, ty, &[], owner));
            self.note_type(returned.base);
            result = Some(match result {
                Some(Type { base, .. }) if base != returned.base => Type::UNKNOWN,
                _ => returned,
            });
            let arguments = arguments.iter().map(|argument| argument.object.clone()).collect();
            self.queue(Call { function: candidate, this: this.cloned(), arguments });
        }
        Ok(result)
    }

    fn queue(&mut self, call: Call) {
        if self.names.tree.functions[call.function].body.is_some()
            && !self.seen_calls.contains(&call)
        {
            self.seen_calls.insert(call.clone());
            self.pending.push_back(call);
        }
    }

    /// Operators are called without a name, so those of any struct that is in use count as called.
    pub fn note_type(&mut self, base: Base) {
        let (names, Base::Struct(scope)) = (self.names, base) else { return };
        if self.structs_in_use.insert(scope)
            && let Some(Item::Function(last)) =
                names.symbols.get("operator").and_then(|it| names.member(scope, it))
        {
            names.overloads(last).for_each(|function| {
                self.queue(Call { function, this: None, arguments: Vec::new() })
            });
        }
    }
}
