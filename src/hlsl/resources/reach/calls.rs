//! Functions: which overloads a call can mean, and the walk of each.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::operators::{TypeMention, mentions_in};
use super::walker::{Call, Callees, Frame, Value, Walk, Walker};
use crate::hlsl::preprocess::Token;
use crate::hlsl::resources::layout::GlobalPart;
use crate::hlsl::resources::types::Type;
use crate::hlsl::syntax::{self, Function, ScopeId, Specifiers};

impl<'a> Walker<'_, 'a> {
    /// Walks a function's body, with its parameters bound to the globals in `arguments`.
    pub fn enter(
        &mut self,
        function: &Function<'a>,
        owner: ScopeId,
        this: Option<GlobalPart>,
        arguments: &[(usize, GlobalPart)],
    ) -> Walk {
        let at = function.name.name;
        self.frame = Frame::new(owner, function.position, this);
        // This only charges the parameters to the budget, and notes the types that they mention.
        self.over(function.parameters, at, |_, _| Ok(()))?;
        let mut arguments = arguments.iter().peekable();
        let parameters =
            syntax::parse_parameters(function.parameters, self.names.unit.map.symbols());
        for (index, parameter) in parameters.iter().enumerate() {
            let argument = arguments.next_if(|(position, _)| *position == index);
            let argument = argument.map_or(Value::UNKNOWN, |(_, it)| self.value_of(it));
            let value = self.bind(self.context().type_of(parameter), argument, parameter.name);
            // The caller reads what is stored in it, under another name.
            if parameter.specifiers.contains(Specifiers::OUT) && !value.is_numeric() {
                self.stores.read.insert(parameter.name.symbol);
            }
            self.frame.declare(parameter.name, value);
        }
        self.over(function.body.unwrap_or_default(), at, Self::statements)
    }

    /// The value of a variable of type `ty` that is initialized with `value`.
    pub fn bind(&mut self, ty: Type, value: Value, at: Token) -> Value {
        let ty = ty.without_buffer();
        if value.is_worth_following() && ty.is_like(&value.ty) {
            return Value { object: value.object, ..Value::of(ty) };
        }
        self.consume(&value, at);
        Value::of(ty)
    }

    /// Queues each overload that takes this many arguments, or every one if they cannot be counted.
    /// Returns the type of the result, or `None` if nothing was called.
    pub fn call(
        &mut self,
        sets: &[usize],
        this: Option<&Value>,
        arguments: Option<&[(Value, Token)]>,
        at: Token,
    ) -> Walk<Option<Type>> {
        /// The most overloads that globals are followed into, since each is walked again for each
        /// global.
        const MAX_FOLLOWED: usize = 8;
        let argument_count = arguments.map(<[_]>::len);
        let all = sets.iter().map(|set| self.callees(*set, argument_count, at));
        let all = all.collect::<Walk<Vec<_>>>()?;
        let count: usize = all.iter().map(|callees| callees.defined.len()).sum();
        let can_follow = (1..=MAX_FOLLOWED).contains(&count);
        let mut follow = |value: &Value, at| {
            if can_follow && value.is_worth_following() {
                return value.object.clone();
            }
            self.consume(value, at);
            None
        };
        let this = this.and_then(|value| follow(value, at));
        let mut followed = Vec::new();
        for (position, (value, start)) in arguments.into_iter().flatten().enumerate() {
            if let Some(object) = follow(value, *start) {
                followed.push((position, object));
            }
        }
        if count <= MAX_FOLLOWED {
            for &function in all.iter().flat_map(|it| &it.defined) {
                self.queue(
                    Call { function, this: this.clone(), arguments: followed.clone() },
                    count > 1,
                );
            }
        } else {
            // Once is enough, however many calls there are.
            for callees in &all {
                let was_queued = callees.is_queued.replace(true);
                if !was_queued {
                    for &function in &callees.defined {
                        self.queue_plain(function, true);
                    }
                }
            }
        }
        let result = all.iter().filter_map(|it| it.result.clone()).reduce(|a, b| a.either(&b));
        if result.is_some() && count == 0 && self.names.flags.is_library() {
            return Self::unknown(
                format!("`{}` is defined in another library", self.names.text(&at)),
                at,
            );
        }
        Ok(result)
    }

    /// The overloads in `set` that take `count` arguments. Also walks the default arguments that
    /// such a call needs.
    fn callees(&mut self, set: usize, count: Option<usize>, at: Token) -> Walk<Rc<Callees>> {
        if let Some(known) = self.callees.get(&(set, count)) {
            return Ok(Rc::clone(known));
        }
        let names = self.names;
        let mut overloads = Vec::new();
        for &index in &names.overloads[set] {
            let tokens = names.tree.functions[index].parameters;
            self.search.budget.charge(tokens.len() + 1, at)?;
            overloads.push((index, syntax::parse_parameters(tokens, names.unit.map.symbols())));
        }
        // A default argument may be on the prototype alone. So if one overload fits, keep every one
        // with as many parameters.
        let lengths: FxHashSet<_> = overloads
            .iter()
            .filter(|(_, parameters)| count.is_none_or(|count| accepts(parameters, count)))
            .map(|(_, parameters)| parameters.len())
            .collect();
        overloads.retain(|(_, parameters)| lengths.contains(&parameters.len()));
        let mut callees = Callees::default();
        for &(index, _) in &overloads {
            let function = &names.tree.functions[index];
            let context = names.at(function.scope, function.position);
            let ty = match &function.return_type {
                Some(written) => context.resolve(written).without_buffer(),
                None => Type::UNKNOWN,
            };
            self.mention(function.return_type.iter().flat_map(mentions_in), at)?;
            callees.result = Some(match callees.result {
                Some(so_far) => so_far.either(&ty),
                None => ty,
            });
            if function.body.is_some() {
                callees.defined.push(index);
            }
        }
        // Cache the result first, since a default argument may call the function again.
        let callees = Rc::new(callees);
        self.callees.insert((set, count), Rc::clone(&callees));
        for (index, parameters) in overloads {
            let position = names.tree.functions[index].position;
            let omitted = parameters.iter().skip(count.unwrap_or(0));
            for default in omitted.filter_map(|parameter| parameter.initializer) {
                let value = self.outside(names.owners[index], position, default, at)?;
                self.consume(&value, at);
            }
        }
        Ok(callees)
    }

    fn queue(&mut self, call: Call, is_doubtful: bool) {
        let is_doubtful = is_doubtful || self.is_in_doubt;
        if self.seen_calls.get(&call).is_none_or(|was_doubtful| *was_doubtful && !is_doubtful) {
            self.seen_calls.insert(call.clone(), is_doubtful);
            let queue = if is_doubtful { &mut self.doubtful } else { &mut self.pending };
            queue.push_back(call);
        }
    }

    /// Queues a call that passes no globals.
    pub fn queue_plain(&mut self, function: usize, is_doubtful: bool) {
        self.queue(Call { function, this: None, arguments: Vec::new() }, is_doubtful);
    }

    /// Queues the operators of each struct that `mentions` may lead to.
    pub fn mention(&mut self, mentions: impl Iterator<Item = TypeMention>, at: Token) -> Walk {
        let leads = &self.search.operators.0;
        if leads.is_empty() {
            return Ok(());
        }
        let mut pending: Vec<_> = mentions.filter(|it| leads.contains_key(it)).collect();
        while let Some(mention) = pending.pop() {
            self.search.budget.charge(1, at)?;
            if !self.mentioned.insert(mention) {
                continue;
            }
            match mention {
                TypeMention::Operator(function) => self.queue_plain(function, true),
                TypeMention::Name(_) | TypeMention::Struct(_) => {
                    pending.extend(leads.get(&mention).into_iter().flatten())
                }
            }
        }
        Ok(())
    }
}

/// Whether a call with `count` arguments fits these parameters, given their default values.
fn accepts(parameters: &[syntax::Variable<'_>], count: usize) -> bool {
    count == parameters.len()
        || parameters.get(count).is_some_and(|first_omitted| first_omitted.initializer.is_some())
}
