//! Statements, as far as they decide which names are local and which code can run.

use super::counters::{LoopParts, next_statement};
use super::walker::{Switch, Value, Walk, Walker};
use crate::hlsl::preprocess::{Symbol, Token, TokenKind};
use crate::hlsl::resources::built_in;
use crate::hlsl::resources::constants::Number;
use crate::hlsl::resources::lookup::Wanted;
use crate::hlsl::resources::names::Item;
use crate::hlsl::resources::types::Base;
use crate::hlsl::syntax::{self, Cursor, Specifiers, Variable};

impl<'a> Walker<'_, 'a> {
    pub fn statements(&mut self, mut cursor: Cursor<'a, '_>) -> Walk {
        while !cursor.is_done() {
            self.statement(&mut cursor)?;
        }
        Ok(())
    }

    fn statement(&mut self, cursor: &mut Cursor<'a, '_>) -> Walk {
        while let ("case" | "default", Some(&keyword)) = (cursor.text(0), cursor.peek(0)) {
            self.label(cursor, keyword)?;
        }
        let mut is_unrolled = false;
        while let Some(attribute) = cursor.group('[') {
            is_unrolled |= attribute.text(0).eq_ignore_ascii_case("unroll");
        }
        let Some(&first) = cursor.peek(0) else { return Ok(()) };
        match cursor.text(0) {
            "{" if let Some(block) = cursor.group('{') => {
                self.block(first, |this| this.statements(block))
            }
            "if" => self.block(first, |this| this.if_statement(cursor, first)),
            "for" | "while" | "do" => self.loop_statement(cursor, first, is_unrolled),
            "switch" => self.block(first, |this| this.switch_statement(cursor)),
            "return" | "break" | "continue" => self.jump_statement(cursor),
            "using" if cursor.text(2) != "=" => self.using(cursor),
            _ => self.simple_statement(cursor, false),
        }
    }

    /// A `return`, a `break` or a `continue`, after which the code is dead.
    fn jump_statement(&mut self, cursor: &mut Cursor<'a, '_>) -> Walk {
        if let Some(switch) = &mut self.frame.switch {
            switch.has_break |= cursor.text(0) == "break" && self.frame.is_live;
        }
        cursor.bump();
        // All that an entry point returns is wanted, while a caller may take only a part.
        if self.is_in_entry
            && let Some(&start) = cursor.peek(0)
        {
            let value = self.expression(cursor)?;
            self.operate_on(&value, start);
        }
        self.expression_statement(cursor)?;
        self.frame.is_live = false;
        Ok(())
    }

    /// Runs `inside` in a block of its own, whose locals end with it.
    fn block(&mut self, at: Token, inside: impl FnOnce(&mut Self) -> Walk) -> Walk {
        let start = self.frame.locals.start_block();
        self.nested(at, inside)?;
        self.frame.locals.end_block(start);
        Ok(())
    }

    /// Walks the parentheses after a keyword, and returns their value if it is constant.
    fn condition(&mut self, cursor: &mut Cursor<'a, '_>) -> Walk<Option<Number>> {
        cursor.bump();
        let Some(inside) = cursor.group('(') else { return Ok(None) };
        let value = self.context().evaluate_condition(inside.rest());
        self.statements(inside)?;
        Ok(value)
    }

    /// A chain of `else if` is a loop here, since it may be longer than the limit on nesting.
    fn if_statement(&mut self, cursor: &mut Cursor<'a, '_>, at: Token) -> Walk {
        let mut is_live_after = false;
        loop {
            let holds = self.condition(cursor)?.map(Number::is_true);
            let was_live = self.frame.is_live;
            self.frame.is_live &= holds != Some(false);
            self.block(at, |this| this.statement(cursor))?;
            is_live_after |= self.frame.is_live;
            self.frame.is_live = was_live && holds != Some(true);
            let has_else = cursor.eat_symbol(Symbol::ELSE);
            if !has_else || cursor.text(0) != "if" {
                if has_else {
                    self.statement(cursor)?;
                }
                self.frame.is_live |= is_live_after;
                return Ok(());
            }
        }
    }

    fn loop_statement(
        &mut self,
        cursor: &mut Cursor<'a, '_>,
        keyword: Token,
        is_unrolled: bool,
    ) -> Walk {
        let was_live = self.frame.is_live;
        let switch = self.frame.switch.take();
        let start = self.frame.locals.start_block();
        let word = cursor.text(0);
        if word == "while" {
            let condition = self.nested(keyword, |this| this.condition(cursor))?;
            self.frame.is_live &= condition.is_none_or(Number::is_true);
        } else {
            cursor.bump();
            if word == "for"
                && let Some(header) = cursor.group('(')
            {
                self.for_header(header, *cursor, keyword, is_unrolled)?;
            }
        }
        self.block(keyword, |this| this.statement(cursor))?;
        self.frame.is_live = was_live;
        if word == "do" && cursor.text(0) == "while" {
            self.nested(keyword, |this| this.condition(cursor))?;
            cursor.eat(';');
        }
        self.frame.switch = switch;
        let declared = self.frame.locals.end_block(start);
        // Before HLSL 2021, a loop's variables outlive it.
        if !self.search.is_hlsl_2021 {
            for name in declared {
                self.frame.locals.declare(name, Item::Opaque, false);
            }
        }
        Ok(())
    }

    /// Walks the three clauses between the parentheses of a `for`. `body` is just after those.
    fn for_header(
        &mut self,
        mut header: Cursor<'a, '_>,
        body: Cursor<'a, '_>,
        keyword: Token,
        is_unrolled: bool,
    ) -> Walk {
        let first_local = self.frame.values.len();
        let first_token = header.at;
        self.simple_statement(&mut header, is_unrolled)?;
        let mut clauses = header.rest().split(|token| token.is(';'));
        let test = clauses.next().unwrap_or_default();
        if is_unrolled {
            if self.frame.values.len() == first_local {
                self.declare_assigned_counters(header.since(first_token))?;
            }
            let step = clauses.next().unwrap_or_default();
            let parts = LoopParts { test, step, body: next_statement(body) };
            self.keep_steady_counters(first_local, &parts)?;
        }
        let holds = self.fold(test);
        self.nested(keyword, |this| this.statement(&mut header))?;
        self.frame.is_live &= holds != Some(false);
        self.nested(keyword, |this| this.statements(header))
    }

    fn switch_statement(&mut self, cursor: &mut Cursor<'a, '_>) -> Walk {
        let value = self.condition(cursor)?;
        let is_live = std::mem::take(&mut self.frame.is_live);
        let start = Switch {
            is_live: false,
            value,
            has_match: false,
            has_default: false,
            has_break: false,
        };
        let outer = self.frame.switch.replace(start);
        // The matching case may come after `default`, so a first pass, in which nothing runs, looks for it.
        if is_live && value.is_some() {
            self.statement(&mut cursor.clone())?;
        }
        self.frame.switch = self.frame.switch.map(|it| Switch { is_live, ..it });
        self.statement(cursor)?;
        let end = std::mem::replace(&mut self.frame.switch, outer).unwrap_or(start);
        self.frame.is_live |= end.has_break || (is_live && !end.has_match && !end.has_default);
        Ok(())
    }

    fn label(&mut self, cursor: &mut Cursor<'a, '_>, keyword: Token) -> Walk {
        let Some(mut switch) = self.frame.switch else {
            return Self::unknown("it has a label that jumps into a loop".into(), keyword);
        };
        cursor.bump();
        let start = cursor.at;
        // The label ends at the first `:` that belongs to no `?`, as in `case A ? 1 : 2:`.
        let mut open_conditionals = 0;
        while !(cursor.is_done() || (cursor.is(':') && open_conditionals == 0)) {
            open_conditionals += i32::from(cursor.is('?')) - i32::from(cursor.is(':'));
            cursor.skip();
        }
        let matches = match cursor.since(start) {
            [] => {
                switch.has_default = true;
                switch.has_match.then_some(false)
            }
            tokens => switch.value.and_then(|it| it.equals(self.context().evaluate(tokens)?)),
        };
        cursor.bump();
        switch.has_match |= matches == Some(true);
        self.frame.is_live |= switch.is_live && matches != Some(false);
        self.frame.switch = Some(switch);
        Ok(())
    }

    fn using(&mut self, cursor: &mut Cursor<'a, '_>) -> Walk {
        cursor.bump();
        let is_namespace = cursor.eat_symbol(Symbol::NAMESPACE);
        let Some(path) = syntax::parse_path(cursor) else { return Ok(()) };
        let wanted = if is_namespace { Wanted::Type } else { Wanted::Any };
        // Only the first meaning hides earlier declarations, or it would be hidden by the next.
        let mut hides = true;
        for item in self.context().find(&path, wanted) {
            match item {
                Item::Scope(used) if is_namespace => self.frame.locals.namespaces.push(used),
                // This fails, with the reason why the name is unreadable.
                Item::Unreadable => {
                    self.apply(&[item], None, None, path.name)?;
                }
                // Two `using` declarations may each add overloads, so neither hides the other.
                Item::Functions(_) => self.frame.locals.declare(path.name.symbol, item, false),
                _ => {
                    self.frame.locals.declare(path.name.symbol, item, hides);
                    hides = false;
                }
            }
        }
        cursor.eat(';');
        Ok(())
    }

    fn expression_statement(&mut self, cursor: &mut Cursor<'a, '_>) -> Walk {
        while let Some(&start) = cursor.peek(0) {
            let value = self.expression(cursor)?;
            self.consume(&value, start);
            if cursor.bump().is_some_and(|end| end.is(';')) {
                break;
            }
        }
        Ok(())
    }

    /// A declaration or an expression. `is_unrolled` is for the start of a loop with `[unroll]`.
    fn simple_statement(&mut self, cursor: &mut Cursor<'a, '_>, is_unrolled: bool) -> Walk {
        if !self.may_be_declaration(*cursor) {
            return self.expression_statement(cursor);
        }
        if let Some(variables) = syntax::parse_locals(cursor) {
            return variables.iter().try_for_each(|variable| self.local(variable, is_unrolled));
        }
        // The statement is something like a local struct, and may declare any name in it.
        let mut end = *cursor;
        while !end.is_done() && !end.is(';') {
            end.skip();
        }
        for name in end.since(cursor.at).iter().filter(|token| token.kind == TokenKind::Name) {
            self.frame.locals.declare(name.symbol, Item::Opaque, false);
        }
        // Such a struct's methods may be called from code that runs, even if this statement does not.
        let was_live = std::mem::replace(&mut self.frame.is_live, true);
        self.expression_statement(cursor)?;
        self.frame.is_live = was_live;
        Ok(())
    }

    fn may_be_declaration(&self, mut cursor: Cursor<'a, '_>) -> bool {
        if ["struct", "class", "enum"].contains(&cursor.text(0))
            || (cursor.is_name(0) && cursor.is_name(1))
        {
            return true;
        }
        let Some(path) = syntax::parse_path(&mut cursor) else { return false };
        let is_type = |item: &Item| match *item {
            Item::Variable(index) => self.names.tree.variables[index].is_alias(),
            Item::Functions(_) | Item::Local(_) => false,
            _ => true,
        };
        // As in `Light (light);` and `__decltype(a) b;`.
        let has_group = cursor.group('(').is_some();
        if !has_group && !cursor.is_name(0) {
            return false;
        }
        match &self.context().find(&path, Wanted::Any)[..] {
            [] => cursor.is_name(0) || built_in::is_type(self.names.text(&path.name)),
            items => items.iter().any(is_type) || (cursor.is_name(0) && path.arguments.is_none()),
        }
    }

    fn local(&mut self, variable: &Variable<'a>, is_counter: bool) -> Walk {
        let name = variable.name;
        let tokens = variable.initializer.unwrap_or_default();
        if variable.is_alias() {
            self.frame.locals.declare(name.symbol, Item::Opaque, true);
            return Ok(());
        }
        let ty = self.context().type_of(variable);
        let initial = self.initializer(&ty, tokens, name)?;
        let is_const = variable.specifiers.contains(Specifiers::CONST);
        let is_number =
            matches!(ty.base, Base::Numeric(_)) && ty.dimensions.is_empty() && !tokens.is_empty();
        let constant = if is_const { self.context().initial_value(&ty, tokens) } else { None };
        if constant.is_some()
            || (is_number
                && (is_const || is_counter)
                && self.context().is_known_at_compile_time(tokens))
        {
            self.frame.locals.constants.insert(self.frame.values.len(), constant);
        }
        let value = if matches!(initial.ty.base, Base::Resource(_)) && !initial.is_worth_following()
        {
            self.store(&initial, name.symbol, name);
            Value::of(ty.without_buffer())
        } else {
            self.bind(ty, initial, name)
        };
        self.frame.declare(name, value);
        Ok(())
    }
}
