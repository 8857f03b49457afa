//! Expressions. Only chains such as `a::b.c[i].f(x)` matter, so operators are skipped.

use super::uses::Object;
use super::walker::{Frame, Value, Walk, Walker};
use crate::hlsl::preprocess::{Token, TokenKind};
use crate::hlsl::resources::bindable::{self, Step};
use crate::hlsl::resources::constants;
use crate::hlsl::resources::names::{Item, Unknown};
use crate::hlsl::resources::types::{self, Base, Type};
use crate::hlsl::resources::usage::Heap;
use crate::hlsl::syntax::{Cursor, Path, ScopeId, Specifiers};

const COUNTER_METHODS: [&str; 4] = ["IncrementCounter", "DecrementCounter", "Append", "Consume"];

impl<'a> Walker<'_, 'a> {
    /// Walks all that is left, and uses each value whole.
    pub fn expressions(&mut self, mut cursor: Cursor<'a, '_>) -> Walk {
        while let Some(&start) = cursor.peek(0) {
            let value = self.expression(&mut cursor)?;
            self.consume(&value, start)?;
            cursor.bump();
        }
        Ok(())
    }

    pub fn initializer(&mut self, mut cursor: Cursor<'a, '_>) -> Walk<Value<'a>> {
        let value = self.expression(&mut cursor)?;
        self.expressions(cursor).map(|()| value)
    }

    /// Walks up to a comma or a semicolon. If that was one chain, returns its value, which the
    /// caller must use or follow.
    pub fn expression(&mut self, cursor: &mut Cursor<'a, '_>) -> Walk<Value<'a>> {
        let start = cursor.at;
        while let Some(&token) = cursor.peek(0).filter(|token| !token.is(',') && !token.is(';')) {
            let is_first = cursor.at == start;
            let value = if token.kind == TokenKind::Name
                || (token.punctuation().is_none() && cursor.text(0) == "::")
            {
                self.name(cursor, token)?
            } else if let Some(group) = token.punctuation().and_then(|opener| cursor.group(opener))
            {
                self.nested(token, |this| this.initializer(group))?
            } else {
                cursor.bump();
                continue;
            };
            let value = self.postfix(cursor, value, token)?;
            if is_first && (cursor.is_done() || cursor.is(',') || cursor.is(';')) {
                return Ok(value);
            }
            self.consume(&value, token)?;
        }
        Ok(Value::UNKNOWN)
    }

    fn name(&mut self, cursor: &mut Cursor<'a, '_>, first: Token) -> Walk<Value<'a>> {
        let is_qualified = first.kind != TokenKind::Name || cursor.text(1) == "::";
        if !is_qualified && let Some(local) = self.frame.local(first.symbol) {
            cursor.bump();
            return Ok(local.clone());
        }
        let is_absolute = cursor.eat_text("::");
        let Some(name) = cursor.name() else { return Ok(Value::UNKNOWN) };
        let mut path = Path { is_absolute, qualifiers: Vec::new(), name };
        loop {
            let item = self.names.resolve(self.frame.scope, &path);
            let is_variable = matches!(item, Some(Item::Variable(index)) if !self.is_alias(index));
            if !is_variable
                && (item.is_some() || types::built_in(self.names.text(&path.name)) != Base::Unknown)
            {
                cursor.template_arguments();
            }
            if !(cursor.is_name(1) && cursor.eat_text("::")) {
                if item.is_none() && !path.qualifiers.is_empty() {
                    // The qualifier may be a template's parameter, and so any struct.
                    return self.member_or_method(cursor, Value::UNKNOWN, path.name, path.name);
                }
                return self.item(cursor, item, path.name);
            }
            path.qualifiers
                .extend(cursor.name().map(|next| std::mem::replace(&mut path.name, next)));
        }
    }

    fn is_alias(&self, variable: usize) -> bool {
        self.names.tree.variables[variable].specifiers.contains(Specifiers::TYPEDEF)
    }

    fn item(
        &mut self,
        cursor: &mut Cursor<'a, '_>,
        item: Option<Item>,
        name: Token,
    ) -> Walk<Value<'a>> {
        match item {
            Some(Item::Variable(index)) if self.is_alias(index) => Ok(Value::UNKNOWN),
            Some(Item::Variable(index)) => self.variable(index, name),
            Some(Item::Scope(scope)) => {
                self.note_type(Base::Struct(scope));
                Ok(Value::UNKNOWN)
            }
            Some(Item::Function(last)) => self.free_call(cursor, Some(last), name),
            None => {
                self.undeclared(name)?;
                match self.names.text(&name) {
                    "this" => Ok(self.this()),
                    _ => self.free_call(cursor, None, name),
                }
            }
        }
    }

    fn undeclared(&mut self, name: Token) -> Walk {
        let text = self.names.text(&name);
        match text {
            "ResourceDescriptorHeap" => {
                _ = self.reached.heaps.entry(Heap::Resources).or_insert(name)
            }
            "SamplerDescriptorHeap" => _ = self.reached.heaps.entry(Heap::Samplers).or_insert(name),
            "DispatchMesh" => self.reached.dispatches_mesh = true,
            _ if self.names.may_be_in_skipped_text(name.symbol)
                && types::built_in(text) == Base::Unknown =>
            {
                let reason = format!("`{text}` may be declared in text that rootsig cannot parse");
                return Err(Unknown { reason, at: name });
            }
            _ => {}
        }
        Ok(())
    }

    fn this(&self) -> Value<'a> {
        let ty = Type { base: Base::Struct(self.frame.scope), dimensions: Vec::new() };
        Value { ty, object: self.frame.this.clone() }
    }

    fn variable(&mut self, index: usize, at: Token) -> Walk<Value<'a>> {
        let (names, variable) = (self.names, &self.names.tree.variables[index]);
        if names.is_struct(variable.scope) && !variable.specifiers.contains(Specifiers::STATIC) {
            return self.member(self.this(), index, at);
        } else if let Some(known) = self.globals.get(&index) {
            return Ok(known.clone());
        }
        let mut value =
            Value { ty: types::of_variable(names, variable, variable.scope), object: None };
        self.note_type(value.ty.base);
        if bindable::is_uniform(names, variable) {
            value.object = Some(Object { variable: index, path: Vec::new() });
            match value.ty.base {
                Base::Struct(scope) if bindable::may_hold_resources(names, scope) => {}
                Base::Struct(_) | Base::Numeric => {
                    self.reached.mark_constants(names, index, at);
                    value.object = None;
                }
                Base::Resource(_) if bindable::is_in_buffer(names, variable) => {}
                Base::Resource(_) | Base::Unknown => self.consume(&value, at)?,
            }
        } else if let Some(initializer) = variable.initializer {
            // The initializer may name the variable itself.
            self.globals.insert(index, value.clone());
            let object = self.in_scope(variable.scope, initializer, at)?.object;
            value = self.bind(value.ty, object, at)?;
        }
        self.globals.insert(index, value.clone());
        Ok(value)
    }

    /// Walks an expression that is outside the current function.
    pub fn in_scope(&mut self, scope: ScopeId, tokens: &'a [Token], at: Token) -> Walk<Value<'a>> {
        let outer = std::mem::replace(&mut self.frame, Frame::new(scope, None));
        let value =
            self.nested(at, |this| this.over(tokens, at, |this, cursor| this.initializer(cursor)))?;
        self.frame = outer;
        Ok(value)
    }

    /// A static's initializer runs even if nothing reads it, and a counter's change is kept.
    pub fn static_side_effects(&mut self) -> Walk {
        let methods = COUNTER_METHODS.map(|name| self.names.symbols.get(name));
        for &index in &self.names.initialized_statics {
            let variable = &self.names.tree.variables[index];
            let initializer = variable.initializer.unwrap_or_default();
            self.charge_budget(1, variable.name)?;
            if initializer.iter().any(|token| methods.contains(&Some(token.symbol))) {
                self.variable(index, variable.name)?;
            }
        }
        Ok(())
    }

    /// A call by a plain name. The namespaces of its arguments' types are searched too.
    fn free_call(
        &mut self,
        cursor: &mut Cursor<'a, '_>,
        last: Option<usize>,
        name: Token,
    ) -> Walk<Value<'a>> {
        let Some(inside) = cursor.group('(') else { return Ok(Value::UNKNOWN) };
        let (names, arguments) = (self.names, self.arguments(inside, name)?);
        let beside_argument = arguments.iter().filter_map(|argument| {
            let Base::Struct(scope) = argument.ty.base else { return None };
            match names.member(names.tree.scope(scope).parent?, name.symbol)? {
                Item::Function(other) => Some(other).filter(|other| Some(*other) != last),
                Item::Variable(_) | Item::Scope(_) => None,
            }
        });
        let candidates: Vec<_> =
            last.into_iter().chain(beside_argument).flat_map(|it| names.overloads(it)).collect();
        let is_method = last.is_some_and(|last| names.is_struct(names.owner(last)));
        let this = self.frame.this.clone().filter(|_| is_method);
        self.call_or_consume(&candidates, this.as_ref(), &arguments, name)
    }

    fn call_or_consume(
        &mut self,
        candidates: &[usize],
        this: Option<&Object>,
        arguments: &[Value<'a>],
        at: Token,
    ) -> Walk<Value<'a>> {
        if let Some(ty) = self.call(candidates, this, arguments, at)? {
            return Ok(Value { ty, object: None });
        }
        arguments.iter().try_for_each(|argument| self.consume(argument, at))?;
        Ok(Value::UNKNOWN)
    }

    fn arguments(&mut self, mut cursor: Cursor<'a, '_>, at: Token) -> Walk<Vec<Value<'a>>> {
        self.nested(at, |this| {
            let mut arguments = Vec::new();
            while !cursor.is_done() {
                arguments.push(this.expression(&mut cursor)?);
                cursor.bump();
            }
            Ok(arguments)
        })
    }

    /// Follows `[index]`, `.member` and `.method(...)`. `at` is where the chain starts.
    fn postfix(
        &mut self,
        cursor: &mut Cursor<'a, '_>,
        mut value: Value<'a>,
        at: Token,
    ) -> Walk<Value<'a>> {
        loop {
            if let Some(index) = cursor.group('[') {
                self.nested(at, |this| this.expressions(index))?;
                value = self.element(value, index.rest(), at)?;
            } else if cursor.is('.') && cursor.is_name(1) {
                cursor.bump();
                cursor.eat_text("template");
                let Some(name) = cursor.name() else { return Ok(value) };
                value = self.member_or_method(cursor, value, name, at)?;
            } else {
                return Ok(value);
            }
        }
    }

    fn element(&mut self, mut array: Value<'a>, index: &[Token], at: Token) -> Walk<Value<'a>> {
        if array.ty.dimensions.is_empty() {
            return self.consume(&array, at).map(|()| Value::UNKNOWN);
        }
        array.ty.dimensions.remove(0);
        if let Some(object) = &mut array.object {
            let has_local = index.iter().any(|token| self.frame.local(token.symbol).is_some());
            let known =
                (!has_local).then(|| constants::evaluate(self.names, index, self.frame.scope));
            object.path.push(Step::Index(known.flatten()));
        }
        Ok(array)
    }

    fn member_or_method(
        &mut self,
        cursor: &mut Cursor<'a, '_>,
        owner: Value<'a>,
        name: Token,
        at: Token,
    ) -> Walk<Value<'a>> {
        let names = self.names;
        let member = if let Base::Struct(scope) = owner.ty.base {
            names.member(scope, name.symbol)
        } else {
            None
        };
        let mut after = *cursor;
        after.template_arguments();
        let call = after.group('(').filter(|_| !matches!(member, Some(Item::Variable(_))));
        let Some(inside) = call else {
            return match member {
                Some(Item::Variable(index)) => self.member(owner, index, at),
                _ => self.consume(&owner, at).map(|()| Value::UNKNOWN),
            };
        };
        *cursor = after;
        let arguments = self.arguments(inside, name)?;
        if let Some(Item::Function(last)) = member {
            let candidates: Vec<_> = names.overloads(last).collect();
            return self.call_or_consume(&candidates, owner.object.as_ref(), &arguments, name);
        }
        let uses_counter = COUNTER_METHODS.contains(&names.text(&name));
        self.mark(&owner, at, uses_counter)?;
        if uses_counter && owner.object.is_none() && matches!(owner.ty.base, Base::Resource(_)) {
            self.untraced_counter.get_or_insert(at);
        }
        // Without the owner's type, it may be any method of that name.
        let is_built_in = matches!(owner.ty.base, Base::Resource(it) if !it.holds_constants);
        arguments.iter().try_for_each(|argument| self.consume(argument, name))?;
        self.call(
            if is_built_in { &[] } else { names.methods(name.symbol) },
            None,
            &arguments,
            name,
        )?;
        Ok(Value::UNKNOWN)
    }

    fn member(&mut self, owner: Value<'a>, index: usize, at: Token) -> Walk<Value<'a>> {
        let variable = &self.names.tree.variables[index];
        if variable.specifiers.contains(Specifiers::STATIC) {
            return self.variable(index, at);
        }
        let mut value = Value {
            ty: types::of_variable(self.names, variable, variable.scope),
            object: owner.object,
        };
        self.note_type(value.ty.base);
        if let Some(object) = &mut value.object {
            object.path.push(Step::Member(variable.name.symbol));
        }
        Ok(value)
    }
}
