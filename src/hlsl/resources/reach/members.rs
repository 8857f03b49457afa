//! From a name to its value, and from a value to its members and elements.

use smallvec::SmallVec;

use super::effects::COUNTER_METHODS;
use super::expressions::Arguments;
use super::operators::mentions_in;
use super::walker::{Value, Walk, Walker};
use crate::hlsl::preprocess::{Symbol, Token};
use crate::hlsl::resources::layout::{GlobalPart, Index, PathStep};
use crate::hlsl::resources::lookup::{Context, Wanted};
use crate::hlsl::resources::names::{Item, Items};
use crate::hlsl::resources::types::{Base, Type};
use crate::hlsl::syntax::{self, Cursor, Path, Specifiers};
use crate::signature::RangeKind;
use crate::support::limits;

impl Value {
    fn may_be_uav(&self) -> bool {
        match &self.ty.base {
            Base::Resource(it) => it.kind.class == RangeKind::Uav && self.ty.dimensions.is_empty(),
            Base::Unknown => true,
            Base::Numeric(_) | Base::Enum(_) | Base::Struct(_) => false,
        }
    }

    /// A member, an element or a swizzle of the value. Past the limit on nesting, the part stands
    /// for all that is inside it.
    fn part(&self, step: PathStep, ty: Type) -> Self {
        let mut object = self.object.clone();
        if let Some(GlobalPart { path, .. }) = &mut object {
            if path.len() == limits::TYPE_NESTING.max {
                return Self { object, ..Self::UNKNOWN };
            }
            path.push(step);
        }
        Self { ty, object, is_shared: self.is_shared }
    }
}

/// All that one name may mean.
#[derive(Default)]
struct Meanings {
    /// One for each variable, field or the like. Nearly every name has at most one.
    values: SmallVec<[Value; 1]>,
    /// Indices into `Names::overloads`.
    overload_sets: Vec<usize>,
}

impl<'a> Walker<'_, 'a> {
    /// The value of `name`, or of `name(arguments)`, where the name may mean any of `items`. If one of
    /// those is a field or a method, `owner` is the object that it belongs to.
    pub fn apply(
        &mut self,
        items: &[Item],
        owner: Option<&Value>,
        arguments: Option<Arguments>,
        at: Token,
    ) -> Walk<Value> {
        let Meanings { mut values, overload_sets } = self.meanings(items, owner, at)?;
        let may_be_method = overload_sets.iter().any(|&set| self.are_methods(set));
        let this = if may_be_method { owner } else { None };

        let Some(arguments) = arguments else {
            if !overload_sets.is_empty() {
                // The arguments may come later, as in `(f)(x)`.
                self.call(&overload_sets, this, None, at)?;
                values.push(Value::UNKNOWN);
            }
            return Ok(self.one_of(values, at));
        };

        if self.seeks_effects {
            self.note_outputs(at, &arguments)?;
        }
        // A call of something that is not a function cannot be followed.
        let may_call_value = !values.is_empty();
        if may_call_value {
            for value in &values {
                self.consume(value, at);
            }
            for (argument, start) in arguments.values.iter().flatten() {
                self.consume(argument, *start);
            }
        }
        match self.call(&overload_sets, this, arguments.values.as_deref(), at)? {
            Some(result_type) if !may_call_value => Ok(Value::of(result_type)),
            _ => Ok(Value::UNKNOWN),
        }
    }

    /// Sorts `items` into values and functions. The types and namespaces among them are neither.
    fn meanings(&mut self, items: &[Item], owner: Option<&Value>, at: Token) -> Walk<Meanings> {
        let names = self.names;
        let mut meanings = Meanings::default();
        self.search.budget.charge(items.len(), at)?;
        for &item in items {
            let value = match item {
                Item::Functions(set) => {
                    meanings.overload_sets.push(set);
                    continue;
                }
                Item::Scope(_) => continue,
                Item::Variable(index) if names.is_field(index) => self.field(owner, index),
                Item::Variable(index) if names.tree.variables[index].is_alias() => continue,
                Item::Variable(index) => self.global(index, at)?,
                Item::Local(index) => self.frame.values[index].clone(),
                Item::TemplateParameter { .. } => Value::UNKNOWN,
                // It may be a member that is not known, so it stands for all of its owner.
                Item::Opaque => {
                    Value { object: owner.and_then(|it| it.object.clone()), ..Value::UNKNOWN }
                }
                Item::Unreadable => {
                    let name = names.text(&at);
                    let reason =
                        format!("`{name}` may be declared in text that rootsig cannot parse");
                    return Self::unknown(reason, at);
                }
            };
            meanings.values.push(value);
        }
        Ok(meanings)
    }

    fn are_methods(&self, overload_set: usize) -> bool {
        let first_overload = self.names.overloads[overload_set][0];
        self.names.is_struct(self.names.owners[first_overload])
    }

    /// The value of a name that has any one of `values`. If there are several, each is used whole.
    fn one_of(&mut self, mut values: SmallVec<[Value; 1]>, at: Token) -> Value {
        if values.len() == 1 {
            return values.swap_remove(0);
        }
        for value in &values {
            self.consume(value, at);
        }
        let is_shared = values.iter().any(|value| value.is_shared);
        let ty = values.into_iter().map(|value| value.ty).reduce(|a, b| a.either(&b));
        Value { is_shared, ..ty.map_or(Value::UNKNOWN, Value::of) }
    }

    /// The value of a global variable or a static member. The first use walks its initializer.
    pub fn global(&mut self, index: usize, at: Token) -> Walk<Value> {
        if let Some(known) = self.globals.get(&index) {
            return Ok(known.clone());
        }
        let names = self.names;
        let variable = &names.tree.variables[index];
        self.search.budget.charge(1, at)?;
        self.mention(mentions_in(&variable.ty), at)?;
        let mut value = Value::of(names.at_variable(index).type_of(variable).without_buffer());
        if names.is_uniform(index) {
            value.object = Some(GlobalPart { variable: index, path: Vec::new() });
        } else if let Some(initializer) = variable.initializer {
            // The initializer may name the variable itself.
            self.globals.insert(index, value.clone());
            let scope = names.defined_outside.get(&index).copied().unwrap_or(variable.scope);
            let initial = self.outside(scope, variable.position, initializer, at)?;
            value = self.bind(value.ty, initial, at);
        }
        value.is_shared =
            !names.is_uniform(index) && !variable.specifiers.contains(Specifiers::CONST);
        self.globals.insert(index, value.clone());
        Ok(value)
    }

    fn field(&self, owner: Option<&Value>, index: usize) -> Value {
        let owner = owner.unwrap_or(const { &Value::UNKNOWN });
        let instance = if let Base::Struct(it) = &owner.ty.base { Some(&**it) } else { None };
        let context = Context { instance, ..self.names.at_variable(index) };
        owner.part(
            PathStep::Member(index),
            context.type_of(&self.names.tree.variables[index]).without_buffer(),
        )
    }

    pub fn value_of(&self, object: &GlobalPart) -> Value {
        let root = self.globals.get(&object.variable).cloned().unwrap_or(Value::UNKNOWN);
        let value = object.path.iter().fold(root, |value, step| match step {
            PathStep::Member(index) => self.field(Some(&value), *index),
            _ => Value::of(Type {
                dimensions: value.ty.dimensions.get(1..).unwrap_or_default().into(),
                ..value.ty
            }),
        });
        Value { object: Some(object.clone()), ..value }
    }

    /// Follows `[index]`, `.member` and `.method(...)`. `at` is where the chain starts.
    pub fn postfix(
        &mut self,
        cursor: &mut Cursor<'a, '_>,
        mut value: Value,
        at: Token,
    ) -> Walk<Value> {
        loop {
            // A resource is used before what is in the brackets after it.
            if matches!((&value.ty.base, &value.ty.dimensions[..]), (Base::Resource(_), []))
                && (cursor.is('[') || cursor.is('.'))
            {
                self.mark(&value, at);
            }
            let mut is_shared = value.is_shared;
            if let Some(index) = cursor.group('[') {
                is_shared |= value.may_be_uav();
                let target = self.stores.target.take();
                self.nested(at, |this| this.expressions(index))?;
                self.stores.target = target;
                value = self.element(value, index.rest(), at);
            } else if cursor.is('.') && cursor.is_name(1) {
                cursor.bump();
                cursor.eat_symbol(Symbol::TEMPLATE);
                let Some(path) = syntax::parse_plain_path(cursor) else { return Ok(value) };
                value = self.member(cursor, value, &path, at)?;
                self.note_access(path.name, &value, *cursor);
            } else {
                return Ok(value);
            }
            value.is_shared = is_shared;
        }
    }

    fn element(&mut self, array: Value, index: &[Token], at: Token) -> Value {
        let ty = match (&array.ty.base, &array.ty.dimensions[..]) {
            (base, [_, inner @ ..]) => Type { base: base.clone(), dimensions: inner.into() },
            (Base::Numeric(_), []) => Value::NUMERIC.ty,
            (Base::Resource(it), []) => return Value::of(Type::of(it.element.clone())),
            (Base::Enum(_) | Base::Struct(_) | Base::Unknown, []) => {
                self.consume(&array, at);
                return Value::UNKNOWN;
            }
        };
        if array.object.is_none() {
            return Value::of(ty);
        }
        let index = match self.context().integer(index) {
            Some(known) => Index::Known(known),
            None if self.context().is_known_at_compile_time(index) => Index::Constant,
            None => Index::Variable,
        };
        array.part(PathStep::Index(index), ty)
    }

    fn member(
        &mut self,
        cursor: &mut Cursor<'a, '_>,
        owner: Value,
        path: &Path<'_>,
        at: Token,
    ) -> Walk<Value> {
        let name = path.name;
        // A member is visible wherever in the shader it is declared.
        let context = self.names.at(self.frame.scope, usize::MAX);
        let items = match &owner.ty.base {
            Base::Numeric(_) if !cursor.is('(') => {
                return Ok(owner.part(PathStep::Swizzle(name.symbol), Value::NUMERIC.ty));
            }
            Base::Resource(_) => Items::new(),
            Base::Struct(it) if !path.is_qualified() => {
                context.find_in(&[Item::Scope(it.scope)], name, Wanted::Any)
            }
            _ => context.find_in(&[], name, Wanted::Any),
        };
        let arguments = self.arguments(cursor, &items, name)?;
        if self.seeks_effects && arguments.is_some() {
            let is_built_in = items.is_empty() || items.contains(&Item::Opaque);
            self.note_method(&owner, self.names.text(&name), is_built_in);
        }
        let uses_counter = arguments.is_some() && COUNTER_METHODS.contains(&self.names.text(&name));
        let Base::Resource(resource) = &owner.ty.base else {
            if uses_counter && items.contains(&Item::Opaque) {
                self.untraced_counter.get_or_insert(at);
            }
            return self.apply(&items, Some(&owner), arguments, name);
        };
        let is_certain = !self.is_in_doubt;
        match self.mark(&owner, at) {
            Some(used) if uses_counter => {
                used.counter.get_or_insert(at);
                used.is_counter_certain |= is_certain;
            }
            None if uses_counter => {
                self.untraced_counter.get_or_insert(at);
            }
            _ => {}
        }
        let is_numeric = matches!(resource.element, Base::Numeric(_))
            && arguments.as_ref().is_some_and(|it| !it.follow_template_arguments);
        self.apply(&[], None, arguments, name)?;
        Ok(if is_numeric { Value::NUMERIC } else { Value::UNKNOWN })
    }
}
