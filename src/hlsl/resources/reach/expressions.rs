//! Expressions. Only chains such as `a::b.c[i].f(x)` matter, so operators are stepped over.

use super::walker::{Frame, Value, Walk, Walker};
use crate::hlsl::preprocess::{Symbol, Token, TokenKind};
use crate::hlsl::resources::built_in;
use crate::hlsl::resources::constants::Number;
use crate::hlsl::resources::heap::Heap;
use crate::hlsl::resources::lookup::Wanted;
use crate::hlsl::resources::names::{Home, Item, Items};
use crate::hlsl::resources::types::{Base, Instance, Type};
use crate::hlsl::syntax::{self, Cursor, Path, ScopeId, ScopeKind};

/// Whether the operator changes a variable, as `=`, `+=` and `++` do.
pub fn is_assignment(operator: &str) -> bool {
    is_infix_assignment(operator) || is_increment_or_decrement(operator)
}

fn is_infix_assignment(operator: &str) -> bool {
    operator.ends_with('=') && !["==", "!=", "<=", ">="].contains(&operator)
}

fn is_increment_or_decrement(operator: &str) -> bool {
    matches!(operator, "++" | "--")
}

fn next_in_expression<'t>(cursor: &Cursor<'t, '_>) -> Option<&'t Token> {
    cursor.peek(0).filter(|token| !token.is(',') && !token.is(';'))
}

fn is_at_expression_end(cursor: &Cursor<'_, '_>) -> bool {
    next_in_expression(cursor).is_none()
}

/// A `?:` whose arms are being walked.
struct Conditional {
    was_live: bool,
    holds: Option<bool>,
    is_in_last_arm: bool,
}

/// What is between the parentheses of a call.
pub struct Arguments {
    /// `None` if they cannot be told apart, as in `f(a < b, c > (d))`. Each then counts as used whole.
    pub values: Option<Vec<(Value, Token)>>,
    /// They come after `<...>`, as in `Load<Light>(0)`.
    pub follow_template_arguments: bool,
}

impl Arguments {
    /// Whether all are numbers, and there are no template arguments to change the result's type.
    fn are_plain_numbers(&self) -> bool {
        let Some(values) = &self.values else { return false };
        !self.follow_template_arguments && values.iter().all(|(value, _)| value.is_numeric())
    }
}

impl<'a> Walker<'_, 'a> {
    /// Walks all that is left, and uses each value whole.
    pub fn expressions(&mut self, mut cursor: Cursor<'a, '_>) -> Walk {
        while let Some(&start) = cursor.peek(0) {
            let value = self.expression(&mut cursor)?;
            self.consume(&value, start);
            cursor.bump();
        }
        Ok(())
    }

    /// Walks all that is left. If that is one expression, returns its value.
    pub fn whole(&mut self, mut cursor: Cursor<'a, '_>) -> Walk<Value> {
        let Some(&start) = cursor.peek(0) else { return Ok(Value::UNKNOWN) };
        let value = self.expression(&mut cursor)?;
        if cursor.is_done() {
            return Ok(value);
        }
        self.consume(&value, start);
        self.expressions(cursor).map(|()| Value::UNKNOWN)
    }

    /// Walks an expression that is outside the current function.
    pub fn outside(
        &mut self,
        scope: ScopeId,
        position: usize,
        tokens: &'a [Token],
        at: Token,
    ) -> Walk<Value> {
        let outer = std::mem::replace(&mut self.frame, Frame::new(scope, position, None));
        let value = self.nested(at, |this| this.over(tokens, at, Self::whole))?;
        self.frame = outer;
        Ok(value)
    }

    /// Whether a condition holds, if that is constant.
    pub fn fold(&self, condition: &[Token]) -> Option<bool> {
        self.context().evaluate_condition(condition).map(Number::is_true)
    }

    /// Walks up to a comma or a semicolon. If that was one chain, returns its value. Otherwise each
    /// chain is used where it stands, and all that is known of the result is whether it is a number.
    pub fn expression(&mut self, cursor: &mut Cursor<'a, '_>) -> Walk<Value> {
        let start = cursor.at;
        let was_live = self.frame.is_live;
        let mut is_numeric = true;
        // Where the condition of the next `?` starts: at `a` in `x = a < b ? c : d`.
        let mut condition_start = start;
        let mut open_conditionals = Vec::new();
        // The `x` of `x = a`, from when `x` has been walked until `a` has.
        let mut target = None;
        while let Some(&token) = next_in_expression(cursor) {
            if token.is('?') || token.is(':') {
                self.start_arm(token, cursor.since(condition_start), &mut open_conditionals);
                cursor.bump();
                condition_start = cursor.at;
                continue;
            }
            if !self.frame.is_live {
                cursor.skip();
                continue;
            }
            let before = cursor.since(start).last().map_or("", |it| self.names.text(it));
            let Some(value) = self.chain(cursor, token)? else {
                // It is an operator or a literal.
                if is_infix_assignment(cursor.text(0)) {
                    condition_start = cursor.at + 1;
                }
                cursor.bump();
                continue;
            };
            let is_only_chain = before.is_empty() && is_at_expression_end(cursor);
            if is_only_chain {
                return Ok(value);
            }
            is_numeric &= value.is_numeric();
            self.use_operand(&value, before, cursor, target, token);
            target = self.stores.target.take();
        }
        self.frame.is_live = was_live;
        Ok(if is_numeric && open_conditionals.is_empty() { Value::NUMERIC } else { Value::UNKNOWN })
    }

    /// Walks a name or a group in brackets, and the indices and members after it. Returns `None`, and
    /// leaves the cursor where it is, if `first` starts neither.
    fn chain(&mut self, cursor: &mut Cursor<'a, '_>, first: Token) -> Walk<Option<Value>> {
        let head = if first.kind == TokenKind::Name || cursor.is_at_scope() {
            self.name(cursor, first)?
        } else if let Some(opener) = first.punctuation()
            && let Some(group) = cursor.group(opener)
        {
            self.nested(first, |this| this.whole(group))?
        } else {
            return Ok(None);
        };
        self.postfix(cursor, head, first).map(Some)
    }

    /// Notes how a larger expression uses a chain's value, going by the token `before` the chain and
    /// by what comes `after` it. If `before` is `=`, `target` may be the name that is assigned to.
    fn use_operand(
        &mut self,
        value: &Value,
        before: &str,
        after: &Cursor<'a, '_>,
        target: Option<Symbol>,
        at: Token,
    ) {
        if value.is_shared && (is_increment_or_decrement(before) || is_assignment(after.text(0))) {
            self.note_write();
        }
        let is_last = is_at_expression_end(after);
        match (before, target) {
            ("=", Some(name)) if is_last => self.store(value, name, at),
            // The value is cast, assigned or chosen, so perhaps only a part of it is wanted.
            (")", _) => self.consume(value, at),
            ("=" | "?" | ":", _) if is_last || after.is(':') => self.consume(value, at),
            _ => self.operate_on(value, at),
        }
    }

    /// Works out whether the arm after a `?` or a `:` may run. Before HLSL 2021, both arms always do.
    fn start_arm(&mut self, token: Token, condition: &[Token], open: &mut Vec<Conditional>) {
        if token.is('?') {
            let holds = self.search.is_hlsl_2021.then(|| self.fold(condition)).flatten();
            open.push(Conditional { was_live: self.frame.is_live, holds, is_in_last_arm: false });
            self.frame.is_live &= holds != Some(false);
            return;
        }
        // A `:` ends each inner conditional that is already in its last arm.
        while open.pop_if(|it| it.is_in_last_arm).is_some() {}
        if let Some(conditional) = open.last_mut() {
            conditional.is_in_last_arm = true;
            self.frame.is_live = conditional.was_live && conditional.holds != Some(true);
        }
    }

    /// Reads on through the qualifiers that have template arguments, as in `Table<4>::entry`, and
    /// returns all that the whole path may mean.
    fn complete_path(
        &mut self,
        cursor: &mut Cursor<'a, '_>,
        path: &mut Path<'a>,
        first: Token,
    ) -> Walk<Items> {
        let mut items = self.context().find(path, Wanted::Any);
        while let mut after = *cursor
            && !self.are_variables(&items)
            && let Some(arguments) = after.template_arguments()
            && after.text(0) == "::"
            && let Some(rest) = syntax::parse_plain_path(&mut after)
        {
            self.over(arguments, first, Self::expressions)?;
            self.search.budget.charge(path.qualifiers.len(), first)?;
            path.qualifiers.extend([path.name].into_iter().chain(rest.qualifiers));
            path.name = rest.name;
            *cursor = after;
            items = self.context().find(path, Wanted::Any);
        }
        Ok(items)
    }

    /// Walks a name, with its arguments if it is called.
    fn name(&mut self, cursor: &mut Cursor<'a, '_>, first: Token) -> Walk<Value> {
        let Some(mut path) = syntax::parse_plain_path(cursor) else { return Ok(Value::UNKNOWN) };
        let mut items = self.complete_path(cursor, &mut path, first)?;
        let text = self.names.text(&path.name);
        if built_in::is_type(text) {
            items.retain(|it| *it != Item::Unreadable);
        }
        let arguments = self.arguments(cursor, &items, path.name)?;
        if let Some(arguments) = arguments.as_ref().filter(|_| !path.is_qualified()) {
            self.add_beside_arguments(&mut items, &path, arguments);
        }
        let is_built_in = items.is_empty();
        let takes_only_numbers = arguments.as_ref().is_some_and(Arguments::are_plain_numbers);
        // An intrinsic computes with all of an argument, unless only a part of its result is taken.
        if is_built_in && !cursor.is('.') && !cursor.is('[') {
            for (value, at) in arguments.iter().flat_map(|it| it.values.iter().flatten()) {
                self.operate_on(value, *at);
            }
        }
        let this = self.names.is_struct(self.frame.scope).then(|| Value {
            object: self.frame.this.clone(),
            ..Value::of(Type::of(Base::Struct(Instance::plain(self.frame.scope).into())))
        });
        let value = self.apply(&items, this.as_ref(), arguments, path.name)?;
        self.note_access(path.name, &value, *cursor);
        match text {
            "this" => return Ok(this.unwrap_or(Value::UNKNOWN)),
            "using" => {
                return Self::unknown("it has a `using` that rootsig cannot follow".into(), first);
            }
            _ if !is_built_in && !items.contains(&Item::Opaque) => return Ok(value),
            "ResourceDescriptorHeap" => self.mark_heap(Heap::Resources, first),
            "SamplerDescriptorHeap" => self.mark_heap(Heap::Samplers, first),
            "DispatchMesh" => self.reached.dispatches_mesh = true,
            _ if self.seeks_effects => self.note_built_in(text),
            _ => {}
        }
        let is_numeric = takes_only_numbers
            || ["true", "false"].contains(&text)
            || built_in::Shape::named(text, false).is_some();
        Ok(if is_built_in && is_numeric { Value::NUMERIC } else { Value::UNKNOWN })
    }

    /// Whether a name can only mean a variable, so that a `<` after it is a comparison.
    fn are_variables(&self, items: &[Item]) -> bool {
        let is_variable = |item: &Item| match *item {
            Item::Variable(index) => !self.names.tree.variables[index].is_alias(),
            Item::Local(_) => true,
            _ => false,
        };
        !items.is_empty() && items.iter().all(is_variable)
    }

    /// Walks the arguments of a call, if one may come next. What looks like template arguments is
    /// walked too, since `p.x < low || p.y > (high)` looks the same.
    pub fn arguments(
        &mut self,
        cursor: &mut Cursor<'a, '_>,
        items: &[Item],
        at: Token,
    ) -> Walk<Option<Arguments>> {
        if self.are_variables(items) {
            return Ok(None);
        }
        let mut after = *cursor;
        let template_arguments = after.template_arguments();
        let Some(mut inside) = after.group('(') else { return Ok(None) };
        *cursor = after;
        self.nested(at, |this| {
            if let Some(tokens) = template_arguments {
                this.over(tokens, at, Self::expressions)?;
            }
            let mut values = Vec::new();
            let can_be_counted = !has_comma_in_angle_brackets(inside);
            while let Some(&start) = inside.peek(0) {
                let value = this.expression(&mut inside)?;
                if !can_be_counted {
                    this.consume(&value, start);
                    if value.is_shared {
                        this.note_doubtful_write();
                    }
                }
                values.push((value, start));
                inside.bump();
            }
            let follow_template_arguments = template_arguments.is_some();
            Ok(Some(Arguments {
                values: can_be_counted.then_some(values),
                follow_template_arguments,
            }))
        })
    }

    /// Argument-dependent lookup: a call by a plain name also searches the namespaces of its
    /// arguments' types.
    fn add_beside_arguments(&self, items: &mut Items, path: &Path<'_>, arguments: &Arguments) {
        let names = self.names;
        let home = |base: &Base| match base {
            Base::Numeric(_) => None,
            Base::Resource(resource) if matches!(resource.element, Base::Numeric(_)) => None,
            Base::Struct(instance)
                if let scope = names.tree.scope(instance.scope)
                    && matches!(&scope.kind, ScopeKind::Struct { bases } if bases.is_empty())
                    && let Some(parent) = scope
                        .parent
                        .filter(|parent| instance.is_plain() && !names.is_struct(*parent)) =>
            {
                Some(Home::Scope(names.home(parent)))
            }
            _ => Some(Home::BesideAnyType),
        };
        let homes = arguments.values.iter().flatten().filter_map(|(it, _)| home(&it.ty.base));
        let homes = homes.chain(arguments.values.is_none().then_some(Home::BesideAnyType));
        for declared in homes.flat_map(|home| names.declared(home, path.name.symbol)) {
            if matches!(declared.item, Item::Functions(_)) && !items.contains(&declared.item) {
                items.push(declared.item);
            }
        }
    }
}

/// Whether a `<`, a `,` and a `>` come in that order, so that the comma may be in template arguments.
fn has_comma_in_angle_brackets(mut cursor: Cursor<'_, '_>) -> bool {
    let mut wanted = ["<", ",", ">"].into_iter().peekable();
    while !cursor.is_done() {
        let text = cursor.text(0);
        wanted.next_if(|&next| next == text || (next == ">" && text == ">>"));
        cursor.skip();
    }
    wanted.next().is_none()
}
