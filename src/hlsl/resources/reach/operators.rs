//! Which overloaded operators code may call, going by the types that it mentions.

use rustc_hash::FxHashMap;

use crate::hlsl::preprocess::{Symbol, Token};
use crate::hlsl::resources::names::Names;
use crate::hlsl::syntax::{self, ScopeId, ScopeKind};

/// A way in which code can refer to a type.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum TypeMention {
    Name(Symbol),
    Struct(ScopeId),
    /// An operator has no name to go by, so it counts as called if its struct is mentioned.
    Operator(usize),
}

/// What each mention leads to: a name to its struct or aliased type, and a struct to its operators,
/// its bases and the types of its fields. Empty if the shader overloads no operator.
pub struct Operators(pub FxHashMap<TypeMention, Vec<TypeMention>>);

pub fn mentions_in(ty: &syntax::Type<'_>) -> impl Iterator<Item = TypeMention> {
    let (tokens, defined) = match ty {
        syntax::Type::Named(path) => (path.tokens, None),
        syntax::Type::Defined(scope) => (&[][..], Some(TypeMention::Struct(*scope))),
    };
    tokens.iter().map(|it| TypeMention::Name(it.symbol)).chain(defined)
}

impl Operators {
    pub fn new(names: &Names<'_>) -> Self {
        let tree = names.tree;
        let mut leads = FxHashMap::<_, Vec<_>>::default();
        for (index, function) in tree.functions.iter().enumerate() {
            if function.name.name.symbol == Symbol::OPERATOR {
                leads
                    .entry(TypeMention::Struct(names.owners[index]))
                    .or_default()
                    .push(TypeMention::Operator(index));
            }
        }
        if leads.is_empty() {
            return Self(leads);
        }
        let of_tokens = |tokens: &[Token]| {
            Vec::from_iter(tokens.iter().map(|token| TypeMention::Name(token.symbol)))
        };
        for id in tree.scope_ids() {
            let ScopeKind::Struct { bases } = &tree.scope(id).kind else { continue };
            leads
                .entry(TypeMention::Struct(id))
                .or_default()
                .extend(bases.iter().flat_map(|it| of_tokens(it.tokens)));
            if let Some(name) = tree.scope(id).name {
                leads
                    .entry(TypeMention::Name(name.symbol))
                    .or_default()
                    .push(TypeMention::Struct(id));
            }
        }
        for (index, variable) in tree.variables.iter().enumerate() {
            let from = if variable.is_alias() {
                TypeMention::Name(variable.name.symbol)
            } else if names.is_field(index) {
                TypeMention::Struct(variable.scope)
            } else {
                continue;
            };
            leads.entry(from).or_default().extend(mentions_in(&variable.ty));
        }
        for parameter in tree.templates.iter().flat_map(|it| &it.parameters) {
            if let Some((name, default)) = parameter.name.zip(parameter.default) {
                leads.entry(TypeMention::Name(name.symbol)).or_default().extend(of_tokens(default));
            }
        }
        Self(leads)
    }
}
