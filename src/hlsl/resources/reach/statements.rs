//! Statements, as far as they decide which names are local.

use super::walker::{Value, Walk, Walker};
use crate::hlsl::preprocess::Token;
use crate::hlsl::resources::types::{self, Base};
use crate::hlsl::syntax::{self, Cursor};
use crate::signature::RangeKind;

impl<'a> Walker<'_, 'a> {
    pub fn statements(&mut self, mut cursor: Cursor<'a, '_>) -> Walk {
        while !cursor.is_done() {
            self.statement(&mut cursor)?;
        }
        Ok(())
    }

    /// `if (...)` and its like are taken as a prefix of the statement that follows them.
    fn statement(&mut self, cursor: &mut Cursor<'a, '_>) -> Walk {
        while let Some(&first) = cursor.peek(0) {
            match cursor.text(0) {
                "{" if let Some(block) = cursor.group('{') => {
                    return self.block(first, |this| this.statements(block));
                }
                "for" => {
                    cursor.bump();
                    return self.block(first, |this| {
                        cursor.group('(').map_or(Ok(()), |header| this.statements(header))?;
                        this.statement(cursor)
                    });
                }
                "if" | "switch" | "while" => {
                    cursor.bump();
                    cursor.group('(').map_or(Ok(()), |condition| self.expressions(condition))?;
                }
                "case" | "default" => {
                    while !cursor.is_done() && !cursor.eat(':') {
                        cursor.skip();
                    }
                }
                "[" | "do" | "else" => cursor.skip(),
                "return" => {
                    cursor.bump();
                    return self.return_statement(cursor, first);
                }
                _ if self.declaration(cursor)? => return Ok(()),
                _ => return self.expression_statement(cursor),
            }
        }
        Ok(())
    }

    fn block(&mut self, at: Token, inside: impl FnOnce(&mut Self) -> Walk) -> Walk {
        let declared = self.frame.declared.len();
        self.nested(at, inside)?;
        self.frame.forget_since(declared);
        Ok(())
    }

    fn return_statement(&mut self, cursor: &mut Cursor<'a, '_>, keyword: Token) -> Walk {
        let start = cursor.peek(0).map_or(keyword, |token| *token);
        let value = self.expression(cursor)?;
        self.consume(&value, start)?;
        if matches!(value.ty.base, Base::Resource(it) if it.class == RangeKind::Uav && !it.is_typed)
        {
            self.returned_buffers.push(value);
        }
        // The rest of a comma expression is walked as the next statement.
        cursor.bump();
        Ok(())
    }

    fn expression_statement(&mut self, cursor: &mut Cursor<'a, '_>) -> Walk {
        // After `local = resource`, the local's counter is the resource's.
        let assigned = cursor.peek(0).filter(|_| cursor.text(1) == "=").map(|name| name.symbol);
        if assigned.is_some_and(|name| self.frame.local(name).is_some()) {
            cursor.at += 2;
        }
        loop {
            let Some(&start) = cursor.peek(0) else { return Ok(()) };
            let value = self.expression(cursor)?;
            self.consume(&value, start)?;
            if let Some(local) = assigned.and_then(|name| self.frame.local(name)) {
                local.object = value.object.or(local.object.take());
            }
            if !cursor.eat(',') {
                cursor.eat(';');
                return Ok(());
            }
        }
    }

    /// Declares the local variables that come next. Returns whether there were any.
    fn declaration(&mut self, cursor: &mut Cursor<'a, '_>) -> Walk<bool> {
        let is_variable =
            cursor.peek(0).is_some_and(|name| self.frame.local(name.symbol).is_some());
        let may_be_type =
            cursor.is_name(1) || ["<", "::"].contains(&cursor.text(1)) || cursor.text(0) == "::";
        let Some(variables) =
            (may_be_type && !is_variable).then(|| syntax::parse_locals(cursor)).flatten()
        else {
            return Ok(false);
        };
        for variable in variables {
            let value = match variable.initializer {
                Some(tokens) => {
                    self.over(tokens, variable.name, |this, cursor| this.initializer(cursor))?
                }
                None => Value::UNKNOWN,
            };
            let ty = types::of_variable(self.names, &variable, self.frame.scope);
            let value = self.bind(ty, value.object, variable.name)?;
            self.frame.declare(variable.name.symbol, value);
        }
        Ok(true)
    }
}
