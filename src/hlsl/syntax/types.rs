//! Specifiers, names and types.

use super::parser::Parser;
use super::tree::{Attribute, Path, ScopeKind, Specifiers, Type, Variable};
use crate::hlsl::preprocess::Symbol;

impl Specifiers {
    /// The set is empty for a keyword that does not matter here.
    pub fn of_keyword(word: Symbol) -> Option<Self> {
        Some(match word {
            Symbol::CONST | Symbol::CONSTEXPR => Self::CONST,
            Symbol::EXPORT => Self::EXPORT,
            Symbol::GROUPSHARED => Self::GROUPSHARED,
            Symbol::INLINE => Self::INLINE,
            Symbol::IN => Self::IN,
            Symbol::OUT => Self::OUT,
            Symbol::INOUT => Self::IN | Self::OUT,
            Symbol::ROW_MAJOR => Self::ROW_MAJOR,
            Symbol::COLUMN_MAJOR => Self::COLUMN_MAJOR,
            Symbol::STATIC => Self::STATIC,
            Symbol::TYPEDEF => Self::TYPEDEF,
            Symbol::UNIFORM => Self::UNIFORM,
            Symbol::EXTERN
            | Symbol::GLOBALLYCOHERENT
            | Symbol::NOINTERPOLATION
            | Symbol::PRECISE
            | Symbol::REORDERCOHERENT
            | Symbol::SNORM
            | Symbol::TYPENAME
            | Symbol::UNORM
            | Symbol::VOLATILE => Self::empty(),
            _ => return None,
        })
    }
}

impl<'t> Parser<'t, '_> {
    /// ```text
    /// specifiers = {"static" | "const" | "row_major" | ...}
    /// ```
    pub fn specifiers(&mut self, attributes: &mut Vec<Attribute<'t>>) -> Specifiers {
        let mut specifiers = Specifiers::empty();
        loop {
            self.attributes(attributes, true);
            let Some(specifier) = self.cursor.symbol(0).and_then(Specifiers::of_keyword) else {
                return specifiers;
            };
            specifiers |= specifier;
            self.cursor.bump();
        }
    }

    /// ```text
    /// type = struct | enum | path
    /// ```
    pub fn type_specifier(&mut self) -> Option<Type<'t>> {
        match self.cursor.symbol(0)? {
            Symbol::STRUCT | Symbol::CLASS | Symbol::INTERFACE | Symbol::UNION => {
                self.struct_type()
            }
            Symbol::ENUM => self.enum_type(),
            _ => self.path().map(Type::Named),
        }
    }

    /// ```text
    /// struct = "struct" attributes [path] [":" path {"," path}] ["{" {declaration} "}"]
    /// ```
    fn struct_type(&mut self) -> Option<Type<'t>> {
        self.cursor.bump();
        while !self.cursor.is_at_root_signature() && self.cursor.group('[').is_some() {}
        let path = self.path();
        let mut bases = Vec::new();
        while self.cursor.eat(':') || (!bases.is_empty() && self.cursor.eat(',')) {
            self.cursor.eat_symbol(Symbol::PUBLIC);
            bases.push(self.path()?);
        }
        let mut after = self.cursor;
        let Some(body) = after.group('{') else { return path.map(Type::Named) };
        if let Some(path) = path.as_ref().filter(|path| path.is_qualified()) {
            // `struct a::b {...}` defines a member of another scope, which is not modelled.
            self.tree.skipped.push(path.tokens);
        }
        let scope = self.add_scope(ScopeKind::Struct { bases }, path.map(|path| path.name));
        self.cursor = after;
        if !self.skips_members || body.has_root_signature() {
            self.inside(body, scope, Self::declarations);
        }
        Some(Type::Defined(scope))
    }

    /// ```text
    /// enum = "enum" ["class" | "struct"] [path] [":" type] ["{" enumerators "}"]
    /// ```
    fn enum_type(&mut self) -> Option<Type<'t>> {
        self.cursor.bump();
        if matches!(self.cursor.symbol(0), Some(Symbol::CLASS | Symbol::STRUCT)) {
            self.cursor.bump();
        }
        let path = self.path();
        let mut underlying = None;
        if self.cursor.eat(':') {
            // The type is the last name, as in `unsigned int`.
            while let Some(name) = self.path() {
                underlying = Some(name);
            }
        }
        let mut after = self.cursor;
        let Some(body) = after.group('{') else { return path.map(Type::Named) };
        let scope = self.add_scope(ScopeKind::Enum { underlying }, path.map(|path| path.name));
        self.cursor = after;
        self.inside(body, scope, Self::enumerators);
        Some(Type::Defined(scope))
    }

    /// ```text
    /// enumerators = [name ["=" ...] {"," name ["=" ...]} [","]]
    /// ```
    fn enumerators(&mut self) {
        while let Some(name) = self.cursor.name() {
            let specifiers = Specifiers::STATIC | Specifiers::CONST;
            let enumerator = self.new_variable(specifiers, Type::Defined(self.scope), name);
            let has_value = self.cursor.eat('=');
            let start = self.cursor.at;
            while !self.cursor.is_done() && !self.cursor.is(',') {
                self.cursor.skip();
            }
            let initializer = has_value.then(|| self.cursor.since(start));
            self.tree.variables.push(Variable { initializer, ..enumerator });
            self.cursor.eat(',');
        }
    }

    /// ```text
    /// path = ["::"] name ["<" ... ">"] {"::" name ["<" ... ">"]}
    /// ```
    pub fn path(&mut self) -> Option<Path<'t>> {
        let start = self.cursor.at;
        let is_absolute = self.cursor.eat_scope();
        let mut qualifiers = Vec::new();
        loop {
            let name = self.cursor.name()?;
            let has_arguments = self.cursor.is('<') && name.symbol != Symbol::OPERATOR;
            let arguments = if has_arguments { self.cursor.template_arguments() } else { None };
            // A keyword qualifies nothing, so `void ::main` is two paths.
            let is_keyword = matches!(
                name.symbol,
                Symbol::OPERATOR | Symbol::VOID | Symbol::FLOAT | Symbol::INT
            );
            if !self.cursor.is_at_scope() || is_keyword {
                let tokens = self.cursor.since(start);
                return Some(Path { is_absolute, qualifiers, name, arguments, tokens });
            }
            self.cursor.bump();
            qualifiers.push(name);
        }
    }
}
