//! The declarations of functions and variables, from their specifiers on.

use super::parser::Parser;
use super::tree::{
    Annotations, Attribute, AttributeTarget, Function, Path, Specifiers, Type, Variable,
};
use crate::hlsl::preprocess::{Symbol, Token, TokenKind};

/// How many prototypes can share the attributes of one declaration.
const MAX_PROTOTYPES: usize = 16;

impl<'t> Parser<'t, '_> {
    /// ```text
    /// simple-declaration = specifiers type [declarator {"," declarator}] ";"
    ///                    | specifiers [type] function-declarator "{" ... "}"
    /// ```
    pub fn simple_declaration(
        &mut self,
        attributes: &mut Vec<Attribute<'t>>,
        mut specifiers: Specifiers,
    ) -> Option<()> {
        let ty = self.specified_type(attributes, &mut specifiers)?;
        if let Type::Named(name) = &ty
            && !self.is_at_parenthesized_name()
            && (self.cursor.is('(') || name.is_operator())
        {
            // With no return type, `NAME(...);` may as well be a macro that we do not know.
            let mut after = self.cursor;
            after.group('(');
            if after.is(';') {
                return None;
            }
            let has_body =
                self.function(std::mem::take(attributes), specifiers, None, name.clone());
            return (has_body || self.cursor.eat(';')).then_some(());
        }
        if self.cursor.eat(';') {
            self.misplace(attributes, AttributeTarget::TypeDefinition);
            return Some(());
        }
        // Each declarator of a list has the attributes.
        let mut shared = std::mem::take(attributes);
        let first = self.tree.functions.len();
        loop {
            // Without a cap, copying long attributes to each of many prototypes takes quadratic time.
            let is_too_long =
                !shared.is_empty() && self.tree.functions.len() - first >= MAX_PROTOTYPES;
            let Some(name) = self.declarator_name().filter(|_| !is_too_long) else {
                *attributes = shared;
                return None;
            };
            if self.cursor.is('(') || name.is_operator() {
                if self.function(shared.clone(), specifiers, Some(ty.clone()), name) {
                    return Some(());
                }
            } else {
                self.misplace(&mut std::mem::take(&mut shared), AttributeTarget::Variable);
                let variable = self.variable(specifiers, ty.clone(), name.name);
                let qualified = name.is_qualified().then(|| name.into());
                self.tree.variables.push(Variable { qualified, ..variable });
            }
            if !self.cursor.eat(',') {
                return self.cursor.eat(';').then_some(());
            }
        }
    }

    /// Whether what comes next is like `(main)(`.
    fn is_at_parenthesized_name(&self) -> bool {
        let cursor = &self.cursor;
        cursor.is('(') && cursor.is_name(1) && cursor.text(2) == ")" && cursor.text(3) == "("
    }

    /// ```text
    /// declarator-name = path | "(" name ")"
    /// ```
    fn declarator_name(&mut self) -> Option<Path<'t>> {
        let is_parenthesized = self.is_at_parenthesized_name() && self.cursor.eat('(');
        let name = self.path();
        if is_parenthesized {
            self.cursor.eat(')');
        }
        name
    }

    /// The type is the last name before the declarator. Those before it are modifiers, such as
    /// `unsigned` or `triangle`, many of which are valid names too.
    pub fn specified_type(
        &mut self,
        attributes: &mut Vec<Attribute<'t>>,
        specifiers: &mut Specifiers,
    ) -> Option<Type<'t>> {
        loop {
            *specifiers |= self.specifiers(attributes);
            let ty = self.type_specifier()?;
            if self.cursor.is_at_root_signature() || self.cursor.is_name(0) {
                *specifiers |= self.specifiers(attributes);
            }
            let is_modifier = matches!(&ty, Type::Named(path) if !path.is_operator())
                && self.is_at_type_and_name();
            if !is_modifier {
                return Some(ty);
            }
        }
    }

    /// Whether what comes next is like `int a` or `vector<int, 2> a`. Nothing is consumed.
    fn is_at_type_and_name(&mut self) -> bool {
        // Most often it is like `a;`, which the second token shows without any parsing.
        let may_go_on = |second: &Token| {
            second.kind == TokenKind::Name || second.is('<') || second.symbol == Symbol::SCOPE
        };
        if !self.cursor.peek(1).is_some_and(may_go_on) {
            return false;
        }
        let start = self.cursor.at;
        let is_match = self.path().is_some_and(|ty| !ty.is_operator()) && self.cursor.is_name(0);
        self.cursor.at = start;
        is_match
    }

    /// Returns whether a whole body followed, which ends the declaration.
    ///
    /// ```text
    /// function-declarator = (declarator-name | "operator" ...) "(" ... ")" ["const"] ["->" type]
    ///                       annotations
    /// ```
    fn function(
        &mut self,
        mut attributes: Vec<Attribute<'t>>,
        specifiers: Specifiers,
        mut return_type: Option<Type<'t>>,
        name: Path<'t>,
    ) -> bool {
        if name.is_operator() {
            // The operator itself may be `()`, and a conversion may have several tokens.
            self.cursor.skip();
            while !["(", ";", "{", ""].contains(&self.cursor.text(0)) {
                self.cursor.skip();
            }
        }
        let parameters = self.cursor.group('(').map_or(&[][..], |inside| inside.rest());
        self.specifiers(&mut attributes);
        if self.cursor.eat_symbol(Symbol::ARROW) {
            return_type = self.type_specifier();
        }
        let annotations = self.annotations();
        let position = self.cursor.at;
        let closed_body = self.cursor.group('{').map(|inside| inside.rest());
        // A body that is never closed still makes a definition.
        let body = closed_body.or(self.cursor.is('{').then_some(&[]));
        self.tree.functions.push(Function {
            scope: self.scope,
            attributes,
            specifiers,
            return_type,
            name,
            parameters,
            annotations,
            body,
            position,
        });
        closed_body.is_some()
    }

    /// ```text
    /// declarator = name dimensions annotations ["{" sampler-state "}"] ["=" initializer]
    /// ```
    pub fn variable(&mut self, specifiers: Specifiers, ty: Type<'t>, name: Token) -> Variable<'t> {
        let variable = self.new_variable(specifiers, ty, name);
        let dimensions = self.dimensions();
        let annotations = self.annotations();
        self.cursor.group('{');
        let initializer = self.cursor.eat('=').then(|| self.initializer());
        Variable { dimensions, annotations, initializer, ..variable }
    }

    /// ```text
    /// dimensions = {"[" ... "]"}
    /// ```
    pub fn dimensions(&mut self) -> Vec<&'t [Token]> {
        let mut dimensions = Vec::new();
        while !self.cursor.is_at_root_signature()
            && let Some(inside) = self.cursor.group('[')
        {
            dimensions.push(inside.rest());
        }
        dimensions
    }

    /// ```text
    /// annotations = {":" (semantic | bit-width | name "(" ... ")") | "<" {... ";"} ">"}
    /// ```
    pub fn annotations(&mut self) -> Annotations<'t> {
        let mut annotations = Annotations::default();
        loop {
            if self.cursor.eat(':') {
                let start = self.cursor.at;
                let word = self.cursor.text(0);
                let name = self.cursor.name();
                match (name, self.cursor.group('(').map(|inside| inside.rest())) {
                    (_, Some(inside)) if word == "register" => annotations.registers.push(inside),
                    (_, Some(inside)) if word == "packoffset" => {
                        annotations.pack_offset = Some(inside);
                    }
                    (Some(_), Some(_)) => {}
                    (Some(_), None) => annotations.semantic = name,
                    (None, inside) => {
                        if inside.is_none() {
                            self.cursor.skip();
                        }
                        annotations.bits = Some(self.cursor.since(start));
                    }
                }
            } else if !self.effect_annotations() {
                return annotations;
            }
        }
    }

    /// The `< string label = "..."; >` of the effects framework, which compilers ignore.
    fn effect_annotations(&mut self) -> bool {
        if !self.cursor.eat('<') {
            return false;
        }
        while !self.cursor.is_done() && !self.cursor.is_at_attribute() && !self.cursor.eat('>') {
            self.cursor.skip();
        }
        true
    }

    /// A comma ends the initializer only if a declarator follows it, since there is also a comma in
    /// `vector<float, 2>(a, b)`.
    fn initializer(&mut self) -> &'t [Token] {
        let start = self.cursor.at;
        loop {
            let cursor = &self.cursor;
            let is_next_declarator = cursor.is(',')
                && cursor.is_name(1)
                && ["=", ",", ";", "[", ":", ""].contains(&cursor.text(2));
            if cursor.is_done()
                || cursor.is(';')
                || is_next_declarator
                || cursor.is_at_root_signature()
            {
                return cursor.since(start);
            }
            self.cursor.skip();
        }
    }
}
