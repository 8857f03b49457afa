//! The parser's state, and its recovery. The productions are in the files beside this one.

use rustc_hash::FxHashSet;

use super::cursor::Cursor;
use super::tree::{
    Annotations, Declarations, Scope, ScopeId, ScopeKind, Specifiers, Type, Variable,
};
use crate::hlsl::preprocess::{Token, Unit};
use crate::support::limits;

pub struct Parser<'t, 'a> {
    pub cursor: Cursor<'t, 'a>,
    pub tree: Declarations<'t>,
    pub scope: ScopeId,
    /// The `[` of each root signature attribute that has been parsed.
    pub parsed_attributes: FxHashSet<usize>,
    pub skips_members: bool,
    /// Set for a whole shader, whose macros say which names stand for strings.
    pub unit: Option<&'a Unit<'a>>,
    depth: usize,
}

impl<'t, 'a> Parser<'t, 'a> {
    pub fn new(cursor: Cursor<'t, 'a>) -> Self {
        let mut parser = Self::without_tree(cursor);
        let global = Scope {
            kind: ScopeKind::Global,
            name: None,
            parent: None,
            variables: 0..0,
            position: 0,
        };
        parser.tree.scopes.push(global);
        parser
    }

    /// A parser for one small production, whose tree is thrown away. Making one allocates nothing.
    pub fn without_tree(cursor: Cursor<'t, 'a>) -> Self {
        Self {
            cursor,
            tree: Declarations::default(),
            scope: ScopeId::GLOBAL,
            parsed_attributes: FxHashSet::default(),
            skips_members: false,
            unit: None,
            depth: 0,
        }
    }

    pub fn add_scope(&mut self, kind: ScopeKind<'t>, name: Option<Token>) -> ScopeId {
        let variables = self.tree.variables.len()..self.tree.variables.len();
        self.tree.scopes.push(Scope {
            kind,
            name,
            parent: Some(self.scope),
            variables,
            position: self.cursor.at,
        });
        ScopeId::at(self.tree.scopes.len() - 1)
    }

    /// A variable in the current scope, whose name has just been read.
    pub fn new_variable(&self, specifiers: Specifiers, ty: Type<'t>, name: Token) -> Variable<'t> {
        Variable {
            scope: self.scope,
            specifiers,
            ty,
            name,
            qualified: None,
            dimensions: Vec::new(),
            annotations: Annotations::default(),
            initializer: None,
            position: self.cursor.at,
        }
    }

    /// Runs a production on the inside of a group. Past the limit on nesting, the group is skipped.
    pub fn inside(&mut self, group: Cursor<'t, 'a>, scope: ScopeId, production: fn(&mut Self)) {
        if limits::NESTING.check(self.depth + 1).is_err() {
            self.tree.skipped.push(group.rest());
            return;
        }
        let outer = (self.cursor, self.scope, self.depth);
        (self.cursor, self.scope, self.depth) = (group, scope, self.depth + 1);
        production(self);
        self.tree.scopes[scope.index()].variables.end = self.tree.variables.len();
        (self.cursor, self.scope, self.depth) = outer;
    }

    /// Skips to where a declaration may start: after `;` or `}`, or at an attribute.
    pub fn recover(&mut self) {
        while !self.cursor.is_done() && !self.cursor.is_at_attribute() {
            let is_end = self.cursor.is(';') || self.cursor.is('{') || self.cursor.is('}');
            self.cursor.skip();
            if is_end {
                break;
            }
        }
    }
}
