//! The type that a declaration gives, through aliases and templates.

use std::rc::Rc;

use crate::hlsl::preprocess::Token;
use crate::hlsl::resources::built_in::{MatrixOrder, ResourceType, Shape};
use crate::hlsl::resources::lookup::{Context, Wanted};
use crate::hlsl::resources::names::{Item, Names};
use crate::hlsl::resources::types::{Argument, Base, Instance, ResourceInstance, Size, Type};
use crate::hlsl::syntax::{self, Path, ScopeId, ScopeKind, Specifiers, Variable};
use crate::support::limits;

impl Context<'_, '_> {
    pub fn type_of(&self, variable: &Variable<'_>) -> Type {
        let mut ty = self.resolve(&variable.ty);
        let size = |tokens: &&[Token]| match self.integer(tokens) {
            _ if tokens.is_empty() => Size::Unbounded,
            Some(size @ 1..) => Size::Known(size),
            _ => Size::Unknown,
        };
        ty.dimensions.splice(..0, variable.dimensions.iter().map(size));
        if let Base::Numeric(Some(Shape { order: Some(order), .. })) = &mut ty.base {
            if variable.specifiers.contains(Specifiers::ROW_MAJOR) {
                *order = MatrixOrder::RowMajor;
            } else if variable.specifiers.contains(Specifiers::COLUMN_MAJOR) {
                *order = MatrixOrder::ColumnMajor;
            }
        }
        ty
    }

    pub fn resolve(&self, ty: &syntax::Type<'_>) -> Type {
        let resolved = self.step(|| match ty {
            syntax::Type::Defined(scope) => self.of_scope(*scope, None),
            syntax::Type::Named(path) => self.of_path(path),
        });
        resolved.unwrap_or(Type::UNKNOWN)
    }

    /// A header may well repeat a typedef, so a name can have several meanings that agree.
    fn of_path(&self, path: &Path<'_>) -> Option<Type> {
        let of_item = |item| match item {
            Item::Scope(scope) => self.of_scope(scope, path.arguments),
            Item::Variable(alias) => {
                let at_alias = self.names.at_variable(alias);
                let alias = &self.names.tree.variables[alias];
                let own = path
                    .arguments
                    .and_then(|arguments| self.instantiate(alias.scope, alias.position, arguments));
                let context = Context { instance: own.as_ref().or(self.instance), ..at_alias };
                Some(context.type_of(alias))
            }
            Item::TemplateParameter { .. } => match self.instance?.argument(item)? {
                Argument::Type(ty) => Some(ty.clone()),
                Argument::Value(_) => None,
            },
            _ => None,
        };
        match &self.find(path, Wanted::Type)[..] {
            [] | [Item::Unreadable] => self.built_in(path).map(Type::of),
            [first, rest @ ..] => {
                rest.iter().try_fold(of_item(*first)?, |ty, it| Some(ty.either(&of_item(*it)?)))
            }
        }
    }

    fn of_scope(&self, scope: ScopeId, arguments: Option<&[Token]>) -> Option<Type> {
        let declared = self.names.tree.scope(scope);
        Some(Type::of(match (&declared.kind, arguments) {
            (ScopeKind::Enum { underlying: None }, _) => Base::Enum(Some(Shape::INT)),
            (ScopeKind::Enum { underlying: Some(path) }, _) => {
                Base::Enum(self.names.at(scope, declared.position).shape_of(path))
            }
            (ScopeKind::Struct { .. }, Some(arguments)) => {
                Base::Struct(self.instantiate(scope, declared.position, arguments)?.into())
            }
            // A struct that is inside a template has that template's arguments.
            (ScopeKind::Struct { .. }, None) => Base::Struct(Rc::new(match self.instance {
                Some(outer) if self.names.enclosing(scope).any(|it| it == outer.scope) => {
                    Instance { scope, arguments: outer.arguments.clone(), depth: outer.depth }
                }
                _ => Instance::plain(scope),
            })),
            _ => return None,
        }))
    }

    fn shape_of(&self, path: &Path<'_>) -> Option<Shape> {
        let Base::Numeric(shape) = self.step(|| self.of_path(path))?.base else { return None };
        shape
    }

    /// Gives `tokens` to the template that is declared at `position`.
    fn instantiate(&self, scope: ScopeId, position: usize, tokens: &[Token]) -> Option<Instance> {
        let templates = &self.names.tree.templates;
        let template = templates.partition_point(|it| it.range.start <= position).checked_sub(1)?;
        let mut written = self.split(tokens)?.into_iter();
        let mut instance = Instance::plain(scope);
        for (index, parameter) in templates[template].parameters.iter().enumerate() {
            let argument = match written.next() {
                Some(tokens) => self.argument(tokens)?,
                None => Context { instance: Some(&instance), ..self.names.at(scope, position) }
                    .argument(parameter.default?)?,
            };
            if let Argument::Type(ty) = &argument {
                instance.depth = instance.depth.max(ty.base.depth() + 1);
            }
            instance.arguments.push((Item::TemplateParameter { template, index }, argument));
        }
        (instance.depth <= limits::TYPE_NESTING.max).then_some(instance)
    }

    /// Splits a list at its commas. Each token counts toward the limit on steps.
    fn split<'t>(&self, tokens: &'t [Token]) -> Option<Vec<&'t [Token]>> {
        for _ in tokens {
            self.step(|| Some(()))?;
        }
        Some(syntax::split_list(tokens, self.names.unit.map.symbols()))
    }

    fn argument(&self, tokens: &[Token]) -> Option<Argument> {
        let as_type = || syntax::parse_parameter(tokens, self.names.unit.map.symbols());
        self.evaluate(tokens)
            .map(Argument::Value)
            .or_else(|| Some(Argument::Type(self.type_of(&as_type()?))))
    }

    fn built_in(&self, path: &Path<'_>) -> Option<Base> {
        let names = self.names;
        let name = names.text(&path.name);
        let arguments = self.split(path.arguments.unwrap_or_default())?;
        let element = || match arguments.first().map(|it| self.argument(it)) {
            None => Base::Numeric(Shape::named("float4", false)),
            Some(Some(Argument::Type(Type { base, dimensions }))) if dimensions.is_empty() => base,
            Some(_) => Base::Unknown,
        };
        if let Some(kind) = ResourceType::named(name) {
            return Some(Base::Resource(
                ResourceInstance { name: path.name.symbol, kind, element: element() }.into(),
            ));
        }
        let mut shape = Shape::named(name, names.flags.has_16_bit_types)?;
        shape.order = shape.order.map(|_| self.default_order());
        let with_arguments = || {
            let Base::Numeric(Some(Shape { scalar, .. })) = element() else { return None };
            let size = |index: usize| match arguments.get(index) {
                Some(tokens) => self.integer(tokens).filter(|size| (1..=4).contains(size)),
                None => Some(4),
            };
            Some(match shape.order {
                Some(_) => Shape { scalar, rows: size(1)?, columns: size(2)?, ..shape },
                None => Shape { scalar, columns: size(1)?, ..shape },
            })
        };
        Some(Base::Numeric(if arguments.is_empty() { Some(shape) } else { with_arguments() }))
    }

    /// The order of a matrix that gives none: that of the last `#pragma pack_matrix`, or else
    /// of `-Zpr`.
    fn default_order(&self) -> MatrixOrder {
        let pragmas = &self.names.unit.matrix_orders;
        let last = pragmas[..pragmas.partition_point(|(at, _)| *at < self.position)].last();
        let is_row_major = last.map_or(self.names.flags.packs_row_major, |(_, it)| *it);
        if is_row_major { MatrixOrder::RowMajor } else { MatrixOrder::ColumnMajor }
    }
}

impl Names<'_> {
    /// The data members of a struct with their types, after those of its bases. `None` if a base
    /// is unknown.
    pub fn fields(&self, instance: &Instance) -> Option<Vec<(usize, Type)>> {
        const MAX_BASES: usize = 32;
        let mut lists = vec![self.own_fields(instance)];
        let mut pending = self.bases(instance)?;
        while let Some(base) = pending.pop() {
            lists.push(self.own_fields(&base));
            pending.extend(self.bases(&base)?);
            if lists.len() >= MAX_BASES {
                return None;
            }
        }
        Some(lists.into_iter().rev().flatten().collect())
    }

    /// The data members that a struct declares itself, with their types.
    fn own_fields(&self, instance: &Instance) -> Vec<(usize, Type)> {
        let variables = &self.tree.variables;
        let is_own =
            |&index: &usize| variables[index].scope == instance.scope && self.is_field(index);
        let with_type = |index| {
            let context = Context { instance: Some(instance), ..self.at_variable(index) };
            (index, context.type_of(&variables[index]))
        };
        self.tree.scope(instance.scope).variables.clone().filter(is_own).map(with_type).collect()
    }

    /// A struct's direct bases. `None` if one is unknown.
    fn bases(&self, instance: &Instance) -> Option<Vec<Rc<Instance>>> {
        let scope = self.tree.scope(instance.scope);
        let ScopeKind::Struct { bases } = &scope.kind else { return None };
        let context =
            Context { instance: Some(instance), ..self.at(scope.parent?, scope.position) };
        let of_base = |path| match context.step(|| context.of_path(path))?.base {
            Base::Struct(base) => Some(base),
            _ => None,
        };
        bases.iter().map(of_base).collect()
    }
}
