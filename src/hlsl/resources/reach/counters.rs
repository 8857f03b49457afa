//! The counters of a loop with `[unroll]`, which are constants in each copy of its body.
//!
//! A counter must start as a constant, and only the loop's step may change it, by a constant.

use super::expressions::is_assignment;
use super::walker::{Value, Walk, Walker};
use crate::hlsl::preprocess::{Symbol, Token};
use crate::hlsl::resources::lookup::Wanted;
use crate::hlsl::resources::names::Item;
use crate::hlsl::syntax::{self, Brackets, Cursor, Path};

/// The parts of a `for` statement after its start.
pub struct LoopParts<'a> {
    pub test: &'a [Token],
    pub step: &'a [Token],
    pub body: &'a [Token],
}

impl<'a> Walker<'_, 'a> {
    /// Declares anew each local that the loop's start sets to a constant, as in `for (i = 0; ...)`,
    /// so that it is a constant only inside the loop.
    pub fn declare_assigned_counters(&mut self, start: &[Token]) -> Walk {
        let is_number = |this: &Self, item: &Item| match *item {
            Item::Local(index) => this.frame.values[index].is_numeric(),
            // The variable of an earlier loop, before HLSL 2021.
            item => item == Item::Opaque,
        };
        let start = start.split_last().map_or(start, |(_semicolon, rest)| rest);
        for assignment in syntax::split_list(start, self.names.unit.map.symbols()) {
            let [name, operator, value @ ..] = assignment else { continue };
            let items = self.context().find(&Path::of(*name), Wanted::Any);
            if operator.is('=')
                && !items.is_empty()
                && items.iter().all(|item| is_number(self, item))
                && self.context().is_known_at_compile_time(value)
                && self.count_changes(*name, start)? == 1
            {
                self.frame.locals.constants.insert(self.frame.values.len(), None);
                self.frame.declare(*name, Value::NUMERIC);
            }
        }
        Ok(())
    }

    /// The loop's start declared the locals from `first` on. Takes each out of the constants unless
    /// it is a constant in every copy of the body.
    pub fn keep_steady_counters(&mut self, first: usize, parts: &LoopParts<'a>) -> Walk {
        let steps = syntax::split_list(parts.step, self.names.unit.map.symbols());
        let mut index = first;
        while let Some(&name) = self.frame.names.get(index) {
            if self.frame.locals.constants.contains_key(&index)
                && !self.is_steady(name, parts, &steps)?
            {
                self.frame.locals.constants.remove(&index);
                // Another counter may step by this one.
                index = first;
            } else {
                index += 1;
            }
        }
        Ok(())
    }

    fn is_steady(&self, counter: Token, parts: &LoopParts<'a>, steps: &[&[Token]]) -> Walk<bool> {
        if self.search.may_ignore_unroll && !self.context().is_known_at_compile_time(parts.test) {
            return Ok(false);
        }
        for step in steps {
            if self.count_changes(counter, step)? > 0
                && !self.context().is_known_at_compile_time(step)
            {
                return Ok(false);
            }
        }
        Ok(self.count_changes(counter, parts.test)? + self.count_changes(counter, parts.body)? == 0)
    }

    /// How many places in the code may change a variable of this name.
    fn count_changes(&self, variable: Token, code: &[Token]) -> Walk<usize> {
        self.search.budget.charge(code.len() + 1, variable)?;
        let brackets = Brackets::new(code);
        let symbols = self.names.unit.map.symbols();
        let mut next = Cursor::new(code, &brackets, symbols);
        let mut count = 0;
        while let mut cursor = next
            && let Some(token) = next.bump()
        {
            if token.symbol == variable.symbol {
                count += usize::from(is_assigned(cursor));
            } else if cursor.name().is_some() {
                cursor.template_arguments();
                let Some(arguments) = cursor.group('(').map(|it| it.rest()) else { continue };
                self.search.budget.charge(arguments.len(), token)?;
                for (position, argument) in
                    syntax::split_list(arguments, symbols).iter().enumerate()
                {
                    let is_output = starts_from(argument, variable.symbol)
                        && self.may_be_output(token, position)?;
                    count += usize::from(is_output);
                }
            }
        }
        Ok(count)
    }
}

/// Whether the name that comes next is changed by an operator, as in `i += 2` or `++(i.x)`.
fn is_assigned(mut cursor: Cursor<'_, '_>) -> bool {
    let before = cursor.since(0);
    let mut open = before.iter().rev().take_while(|it| it.is('(')).count();
    let prefix = before.iter().rev().nth(open).map_or("", |it| cursor.symbols.spelling(it.symbol));
    cursor.bump();
    loop {
        if cursor.eat('.') {
            cursor.bump();
        } else if open > 0 && cursor.eat(')') {
            open -= 1;
        } else if cursor.group('[').is_none() {
            let is_member = before.last().is_some_and(|it| it.is('.'));
            return !is_member && (matches!(prefix, "++" | "--") || is_assignment(cursor.text(0)));
        }
    }
}

/// Whether an argument may be the variable or a part of it, as `i.x` is and `sums[i]` is not.
fn starts_from(argument: &[Token], variable: Symbol) -> bool {
    argument.iter().take_while(|it| !it.is('[')).any(|it| it.symbol == variable)
}

/// The statement that comes next. It may run on into an `else` that is not its own.
pub fn next_statement<'a>(mut cursor: Cursor<'a, '_>) -> &'a [Token] {
    let start = cursor.at;
    // How many `do` loops have yet to reach their `while`.
    let mut open_loops = 0;
    while !cursor.is_done() {
        open_loops += usize::from(cursor.text(0) == "do");
        let is_end = cursor.is(';') || cursor.is('{');
        cursor.skip();
        match cursor.text(0) {
            "while" if is_end && open_loops > 0 => open_loops -= 1,
            "else" => {}
            _ if is_end => break,
            _ => {}
        }
    }
    cursor.since(start)
}
