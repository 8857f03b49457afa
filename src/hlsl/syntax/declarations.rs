//! Declarations, and the scopes that hold them. A production returns `None` if it does not match.

use super::locals::split_list;
use super::parser::Parser;
use super::tree::{
    Attribute, AttributeTarget, ScopeKind, Specifiers, Template, TemplateParameter, Using, Variable,
};
use crate::hlsl::preprocess::{Symbol, Token, TokenKind};

impl<'t> Parser<'t, '_> {
    /// Parses the whole shader. `root_signatures` has the index of the `[` of each such attribute.
    /// None may be missed, so one that is in a function body or in skipped text is parsed
    /// afterwards, with whatever follows it.
    pub fn translation_unit(&mut self, root_signatures: &[usize]) {
        self.declarations();
        self.scope = self.add_scope(ScopeKind::Block, None);
        let mut names = self.tree.functions.iter().map(|function| function.name.name.symbol);
        let has_own_function = names.any(|name| name == Symbol::ROOT_SIGNATURE);
        for &start in root_signatures {
            self.cursor.at = start;
            let follows_name =
                self.cursor.since(0).last().is_some_and(|last| last.kind == TokenKind::Name);
            // If the shader has a function called `RootSignature`, `a[RootSignature(0)]` is a subscript.
            let is_subscript = has_own_function && follows_name;
            if !is_subscript
                && !self.parsed_attributes.contains(&start)
                && !self.unclosed_attribute()
            {
                self.declaration();
            }
        }
    }

    pub fn declarations(&mut self) {
        while !self.cursor.is_done() {
            self.declaration();
        }
    }

    fn declaration(&mut self) {
        if self.stray_strings() {
            return;
        }
        let start = self.cursor;
        let mut attributes = Vec::new();
        self.attributes(&mut attributes, false);
        while !attributes.is_empty() && self.stray_strings() {
            self.attributes(&mut attributes, false);
        }
        if self.declaration_after(&mut attributes).is_none() {
            let is_in_function = matches!(self.tree.scope(self.scope).kind, ScopeKind::Block);
            let target =
                if is_in_function { AttributeTarget::Statement } else { AttributeTarget::Unknown };
            self.misplace(&mut attributes, target);
            // An unknown construct that ends in a block needs no semicolon.
            if !self.cursor.since(start.at).last().is_some_and(|last| last.is('}')) {
                self.recover();
            }
            if self.cursor.at == start.at {
                self.cursor.skip();
            }
            self.tree.skipped.push(self.cursor.since(start.at));
        }
    }

    /// Skips any lines that a macro has lost, and says whether there were some. The usual recovery
    /// would skip the next declaration too. Strings after another directive are another mistake.
    #[inline]
    fn stray_strings(&mut self) -> bool {
        let Some(unit) = self.unit else { return false };
        let is_string = |token: &&Token| unit.stands_for_string(token);
        let Some(first) = self.cursor.peek(0).filter(is_string) else { return false };
        self.tree.stray_strings.push(*first);
        let follows_first = |next: &&Token| unit.map.no_directive_between(first.site, next.site);
        while let Some(next) = self.cursor.peek(0).filter(is_string).filter(follows_first) {
            self.cursor.bump();
            if unit.is_function_like_macro(next) {
                self.cursor.group('(');
            }
        }
        true
    }

    /// ```text
    /// declaration = attributes (";" | namespace | buffer | technique | using | block | template
    ///                           | simple-declaration)
    /// ```
    fn declaration_after(&mut self, attributes: &mut Vec<Attribute<'t>>) -> Option<()> {
        self.unknown_macros(attributes);
        let is_before = |punctuation| self.cursor.peek(1).is_some_and(|next| next.is(punctuation));
        let target = match self.cursor.symbol(0)? {
            Symbol::SEMICOLON => self.cursor.bump().map(|_| AttributeTarget::EmptyDeclaration),
            Symbol::NAMESPACE => self.namespace().map(|()| AttributeTarget::OtherDeclaration),
            Symbol::CBUFFER | Symbol::TBUFFER => self.buffer().map(|()| AttributeTarget::Buffer),
            Symbol::BREAK
            | Symbol::CONTINUE
            | Symbol::DISCARD
            | Symbol::DO
            | Symbol::FOR
            | Symbol::IF
            | Symbol::RETURN
            | Symbol::SWITCH
            | Symbol::WHILE => None,
            Symbol::USING => self.using(attributes).map(|()| AttributeTarget::OtherDeclaration),
            Symbol::EXPORT if is_before('{') => {
                self.export_block().map(|()| AttributeTarget::OtherDeclaration)
            }
            Symbol::PUBLIC | Symbol::PRIVATE | Symbol::PROTECTED if is_before(':') => {
                self.cursor.at += 2;
                Some(AttributeTarget::Unknown)
            }
            Symbol::TECHNIQUE | Symbol::TECHNIQUE10 | Symbol::TECHNIQUE11
                if self.technique().is_some() =>
            {
                Some(AttributeTarget::OtherDeclaration)
            }
            Symbol::TEMPLATE => {
                self.misplace(attributes, AttributeTarget::OtherDeclaration);
                return self.template(attributes);
            }
            _ => return self.simple_declaration(attributes, Specifiers::empty()),
        };
        self.misplace(attributes, target?);
        Some(())
    }

    /// Skips what looks like the use of a macro before a declaration, such as `THREADS(8, 8)`. It
    /// is left unexpanded if its header was not found.
    fn unknown_macros(&mut self, attributes: &mut Vec<Attribute<'t>>) {
        loop {
            let mut after = self.cursor;
            let Some(Token { symbol: word, .. }) = after.name() else { return };
            let is_call = after.group('(').is_some();
            let is_macro =
                if matches!(word, Symbol::FOR | Symbol::IF | Symbol::SWITCH | Symbol::WHILE) {
                    false
                } else if is_call {
                    after.is('[') || (after.is_name(0) && after.symbol(0) != Some(Symbol::CONST))
                } else {
                    after.is_at_attribute()
                        && Specifiers::of_keyword(word).is_none()
                        && word != Symbol::VOID
                };
            if !is_macro {
                return;
            }
            self.tree.skipped.push(after.since(self.cursor.at));
            self.cursor = after;
            self.attributes(attributes, false);
        }
    }

    /// ```text
    /// namespace = "namespace" [name {"::" name}] "{" {declaration} "}"
    /// ```
    fn namespace(&mut self) -> Option<()> {
        self.cursor.bump();
        let outer = self.scope;
        loop {
            let name = self.cursor.name();
            self.scope = self.add_scope(ScopeKind::Namespace, name);
            if !self.cursor.eat_scope() {
                break;
            }
        }
        let scope = std::mem::replace(&mut self.scope, outer);
        let body = self.cursor.group('{')?;
        self.inside(body, scope, Self::declarations);
        Some(())
    }

    /// ```text
    /// buffer = ("cbuffer" | "tbuffer") name annotations "{" {declaration} "}"
    /// ```
    fn buffer(&mut self) -> Option<()> {
        let keyword = self.cursor.bump()?;
        let name = self.cursor.name();
        let annotations = self.annotations();
        let mut after = self.cursor;
        let body = after.group('{')?;
        let scope = self.add_scope(ScopeKind::Buffer { keyword, annotations }, name);
        self.cursor = after;
        self.inside(body, scope, Self::declarations);
        Some(())
    }

    /// Compilers skip this part of the effects framework.
    ///
    /// ```text
    /// technique = "technique" [name] annotations "{" ... "}"
    /// ```
    fn technique(&mut self) -> Option<()> {
        let start = self.cursor;
        self.cursor.bump();
        self.cursor.name();
        self.annotations();
        let body = self.cursor.group('{');
        if body.is_none() {
            self.cursor = start;
        }
        body.map(drop)
    }

    /// ```text
    /// block = "export" "{" {declaration} "}"
    /// ```
    fn export_block(&mut self) -> Option<()> {
        self.cursor.bump();
        let body = self.cursor.group('{')?;
        self.inside(body, self.scope, Self::declarations);
        Some(())
    }

    /// ```text
    /// using = "using" (["namespace"] path | name "=" type dimensions) ";"
    /// ```
    fn using(&mut self, attributes: &mut Vec<Attribute<'t>>) -> Option<()> {
        self.cursor.bump();
        if self.cursor.text(1) == "=" {
            let name = self.cursor.name()?;
            self.cursor.bump();
            let specifiers = self.specifiers(attributes) | Specifiers::TYPEDEF;
            let ty = self.type_specifier()?;
            let dimensions = self.dimensions();
            let alias = self.new_variable(specifiers, ty, name);
            self.tree.variables.push(Variable { dimensions, ..alias });
        } else {
            let is_namespace = self.cursor.eat_symbol(Symbol::NAMESPACE);
            let path = self.path()?;
            let position = self.cursor.at;
            self.tree.usings.push(Using { scope: self.scope, path, is_namespace, position });
        }
        self.cursor.eat(';').then_some(())
    }

    /// ```text
    /// template = "template" ["<" ... ">"] (template | using | simple-declaration)
    /// ```
    fn template(&mut self, attributes: &mut Vec<Attribute<'t>>) -> Option<()> {
        let first = self.tree.templates.len();
        while self.cursor.eat_symbol(Symbol::TEMPLATE) {
            if self.cursor.is('<') {
                let range = self.cursor.at..self.cursor.at;
                let list = split_list(self.cursor.template_parameters()?, self.cursor.symbols);
                let parameters = list.into_iter().map(template_parameter).collect();
                self.tree.templates.push(Template { parameters, range });
            }
        }
        let own = first..self.tree.templates.len();
        let parsed = match self.cursor.text(0) {
            "using" => self
                .using(attributes)
                .map(|()| self.misplace(attributes, AttributeTarget::OtherDeclaration)),
            _ => self.simple_declaration(attributes, Specifiers::TEMPLATE),
        };
        for template in &mut self.tree.templates[own] {
            template.range.end = self.cursor.at;
        }
        parsed
    }
}

/// ```text
/// template-parameter = ("typename" | type) [name] ["=" ...]
/// ```
fn template_parameter(tokens: &[Token]) -> TemplateParameter<'_> {
    let mut parts = tokens.splitn(2, |token| token.is('='));
    let name = parts.next().and_then(|declared| declared.get(1..)?.last().copied());
    TemplateParameter { name, default: parts.next() }
}
