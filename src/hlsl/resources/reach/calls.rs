//! Functions: which overloads a call can mean, and the walk of each.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::operators::{Mention, mentions_in};
use super::walker::{Call, Callees, Frame, Value, Walk, Walker};
use crate::hlsl::preprocess::Token;
use crate::hlsl::resources::layout::Object;
use crate::hlsl::resources::types::Type;
use crate::hlsl::syntax::{self, Function, ScopeId, Specifiers};

impl<'a> Walker<'_, 'a> {
    pub fn enter(
        &mut self,
        function: &Function<'a>,
        owner: ScopeId,
        this: Option<Object>,
        arguments: &[(usize, Object)],
    ) -> Walk {
        let at = function.name.name;
        self.frame = Frame::new(owner, function.position, this);
        // This counts their tokens, and notes the types that they mention.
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

    /// A variable of this type, which starts as `value`.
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
        /// Each overload is walked again for each global that it is given.
        const MAX_FOLLOWED: usize = 8;
        let all = sets.iter().map(|set| self.callees(*set, arguments.map(<[_]>::len), at));
        let all = all.collect::<Walk<Vec<_>>>()?;
        let count: usize = all.iter().map(|it| it.defined.len()).sum();
        let mut follow = |value: &Value, at| match value.is_worth_following()
            && (1..=MAX_FOLLOWED).contains(&count)
        {
            true => value.object.clone(),
            false => {
                self.consume(value, at);
                None
            }
        };
        let this = this.and_then(|it| follow(it, at));
        let arguments = arguments.into_iter().flatten().enumerate();
        let arguments: Vec<_> =
            arguments.filter_map(|(index, (it, at))| Some((index, follow(it, *at)?))).collect();
        if count <= MAX_FOLLOWED {
            for &function in all.iter().flat_map(|it| &it.defined) {
                self.queue(
                    Call { function, this: this.clone(), arguments: arguments.clone() },
                    count > 1,
                );
            }
        } else {
            // Once is enough, however many calls there are.
            for callees in all.iter().filter(|it| !it.is_queued.replace(true)) {
                callees.defined.iter().for_each(|it| self.queue_plain(*it, true));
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

    fn callees(&mut self, set: usize, count: Option<usize>, at: Token) -> Walk<Rc<Callees>> {
        if let Some(known) = self.callees.get(&(set, count)) {
            return Ok(Rc::clone(known));
        }
        let (names, mut all) = (self.names, Vec::new());
        for &index in &names.overloads[set] {
            let tokens = names.tree.functions[index].parameters;
            self.search.budget.charge(tokens.len() + 1, at)?;
            all.push((index, syntax::parse_parameters(tokens, names.unit.map.symbols())));
        }
        // A default argument may be on a prototype alone, so it counts for all of that length.
        let fits = |it: &[syntax::Variable<'_>]| {
            count.is_none_or(|count| {
                count == it.len() || it.get(count).is_some_and(|it| it.initializer.is_some())
            })
        };
        let lengths: FxHashSet<_> =
            all.iter().filter(|(_, it)| fits(it)).map(|(_, it)| it.len()).collect();
        all.retain(|(_, it)| lengths.contains(&it.len()));
        let mut callees = Callees::default();
        for (index, _) in &all {
            let function = &names.tree.functions[*index];
            let context = names.at(function.scope, function.position);
            let ty = function
                .return_type
                .as_ref()
                .map_or(Type::UNKNOWN, |it| context.resolve(it).without_buffer());
            self.mention(function.return_type.iter().flat_map(mentions_in), at)?;
            callees.result = Some(callees.result.map_or(ty.clone(), |it| it.either(&ty)));
            callees.defined.extend(function.body.map(|_| *index));
        }
        // A default argument may call the function again.
        let callees = Rc::new(callees);
        self.callees.insert((set, count), Rc::clone(&callees));
        for (index, parameters) in all {
            for default in
                parameters.iter().skip(count.unwrap_or(0)).filter_map(|it| it.initializer)
            {
                let value = self.outside(
                    names.owners[index],
                    names.tree.functions[index].position,
                    default,
                    at,
                )?;
                self.consume(&value, at);
            }
        }
        Ok(callees)
    }

    fn queue(&mut self, call: Call, is_doubtful: bool) {
        let is_doubtful = is_doubtful || self.is_in_doubt;
        if self.seen_calls.get(&call).is_none_or(|was_doubtful| *was_doubtful && !is_doubtful) {
            self.seen_calls.insert(call.clone(), is_doubtful);
            (if is_doubtful { &mut self.doubtful } else { &mut self.pending }).push_back(call);
        }
    }

    pub fn queue_plain(&mut self, function: usize, is_doubtful: bool) {
        self.queue(Call { function, this: None, arguments: Vec::new() }, is_doubtful);
    }

    /// Queues the operators of each struct that these may lead to.
    pub fn mention(&mut self, mentions: impl Iterator<Item = Mention>, at: Token) -> Walk {
        let leads = &self.search.operators.0;
        if leads.is_empty() {
            return Ok(());
        }
        let mut pending: Vec<_> = mentions.filter(|it| leads.contains_key(it)).collect();
        while let Some(mention) = pending.pop() {
            self.search.budget.charge(1, at)?;
            match mention {
                _ if !self.mentioned.insert(mention) => {}
                Mention::Operator(function) => self.queue_plain(function, true),
                _ => pending.extend(leads.get(&mention).into_iter().flatten()),
            }
        }
        Ok(())
    }
}
