//! What the parser finds. Each list is in source order.

use std::ops::Range;

use crate::hlsl::preprocess::{Symbol, Token};

#[derive(Default)]
pub struct Declarations<'t> {
    pub scopes: Vec<Scope<'t>>,
    pub functions: Vec<Function<'t>>,
    pub variables: Vec<Variable<'t>>,
    /// Root signature attributes on anything but a function.
    pub misplaced_attributes: Vec<MisplacedAttribute<'t>>,
    pub usings: Vec<Using<'t>>,
    pub templates: Vec<Template<'t>>,
    /// Each stretch that could not be parsed.
    pub skipped: Vec<&'t [Token]>,
    /// The first of each run of strings that stands where a declaration should.
    pub stray_strings: Vec<Token>,
}

impl<'t> Declarations<'t> {
    pub fn scope(&self, id: ScopeId) -> &Scope<'t> {
        &self.scopes[id.index()]
    }

    pub fn scope_ids(&self) -> impl Iterator<Item = ScopeId> + use<> {
        (0..self.scopes.len()).map(ScopeId::at)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ScopeId(u32);

impl ScopeId {
    pub const GLOBAL: Self = Self(0);

    pub(super) fn at(index: usize) -> Self {
        Self(index as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

pub struct Scope<'t> {
    pub kind: ScopeKind<'t>,
    pub name: Option<Token>,
    /// `None` for the global scope.
    pub parent: Option<ScopeId>,
    /// The variables that are declared between its braces, at any depth.
    pub variables: Range<usize>,
    /// How many of the shader's tokens come before it.
    pub position: usize,
}

/// What `template<...>` declares.
pub struct Template<'t> {
    pub parameters: Vec<TemplateParameter<'t>>,
    /// The positions of the tokens that see the parameters.
    pub range: Range<usize>,
}

pub struct TemplateParameter<'t> {
    pub name: Option<Token>,
    pub default: Option<&'t [Token]>,
}

/// `using namespace a;` or `using a::b;`
pub struct Using<'t> {
    pub scope: ScopeId,
    pub path: Path<'t>,
    pub is_namespace: bool,
    pub position: usize,
}

pub enum ScopeKind<'t> {
    Global,
    Namespace,
    /// A struct, a class or an interface.
    Struct {
        bases: Vec<Path<'t>>,
    },
    Enum {
        underlying: Option<Path<'t>>,
    },
    /// A `cbuffer` or a `tbuffer`.
    Buffer {
        keyword: Token,
        annotations: Annotations<'t>,
    },
    /// The inside of a function, which is parsed only where it has a root signature attribute.
    Block,
}

/// A name such as `a::b<float>`.
#[derive(Clone)]
pub struct Path<'t> {
    /// Whether the name starts with `::`.
    pub is_absolute: bool,
    pub qualifiers: Vec<Token>,
    pub name: Token,
    /// The template arguments after the last name.
    pub arguments: Option<&'t [Token]>,
    pub tokens: &'t [Token],
}

impl Path<'_> {
    pub fn of(name: Token) -> Self {
        Self { is_absolute: false, qualifiers: Vec::new(), name, arguments: None, tokens: &[] }
    }

    pub(super) fn is_operator(&self) -> bool {
        self.name.symbol == Symbol::OPERATOR
    }

    pub fn is_qualified(&self) -> bool {
        self.is_absolute || !self.qualifiers.is_empty()
    }
}

#[derive(Clone)]
pub enum Type<'t> {
    Named(Path<'t>),
    /// A struct or an enum that is defined on the spot.
    Defined(ScopeId),
}

bitflags::bitflags! {
    /// The specifiers that matter here. Others, such as `precise`, are skipped.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Specifiers: u16 {
        const CONST = 1;
        const EXPORT = 1 << 1;
        const GROUPSHARED = 1 << 2;
        const STATIC = 1 << 3;
        const TEMPLATE = 1 << 4;
        const TYPEDEF = 1 << 5;
        const UNIFORM = 1 << 6;
        const INLINE = 1 << 7;
        const IN = 1 << 8;
        const OUT = 1 << 9;
        const ROW_MAJOR = 1 << 10;
        const COLUMN_MAJOR = 1 << 11;
    }
}

/// What follows the colons of a declarator.
#[derive(Clone, Default)]
pub struct Annotations<'t> {
    pub semantic: Option<Token>,
    /// The inside of each `register(...)`.
    pub registers: Vec<&'t [Token]>,
    /// The inside of `packoffset(...)`.
    pub pack_offset: Option<&'t [Token]>,
    /// The width of a bit-field.
    pub bits: Option<&'t [Token]>,
}

#[derive(Clone)]
pub struct Attribute<'t> {
    /// The `vk` of `vk::binding`.
    pub namespace: Option<Token>,
    pub name: Token,
    /// What is between its parentheses, if it has any.
    pub arguments: Option<&'t [Token]>,
    pub has_double_brackets: bool,
    /// Whether something else is in the same brackets.
    pub shares_brackets: bool,
    /// Whether it comes after `static`, `template<...>` or the like, where no compiler accepts it.
    pub follows_specifier: bool,
    pub positions: AttributePositions,
}

/// Where an attribute is among the shader's tokens.
#[derive(Clone)]
pub struct AttributePositions {
    /// From its namespace or its name to its `)`.
    pub own: Range<usize>,
    /// From its `[` to its `]`.
    pub brackets: Range<usize>,
    /// All the brackets that follow one another there.
    pub lists: Range<usize>,
    /// The end of the first attribute in its brackets. If that has a namespace, as in
    /// `vk::binding`, this is the end of the namespace.
    pub first_end: usize,
}

pub struct Function<'t> {
    pub scope: ScopeId,
    pub attributes: Vec<Attribute<'t>>,
    pub specifiers: Specifiers,
    /// `None` for a constructor or a conversion operator.
    pub return_type: Option<Type<'t>>,
    /// For an operator, this is the keyword.
    pub name: Path<'t>,
    /// What is between the parentheses.
    pub parameters: &'t [Token],
    pub annotations: Annotations<'t>,
    /// What is between the braces. `None` for a prototype.
    pub body: Option<&'t [Token]>,
    /// How many of the shader's tokens come before its body or its semicolon.
    pub position: usize,
}

/// A variable, a member or an enumerator. With [`Specifiers::TYPEDEF`], it is a type alias.
pub struct Variable<'t> {
    pub scope: ScopeId,
    pub specifiers: Specifiers,
    pub ty: Type<'t>,
    pub name: Token,
    /// Its whole name, if it is a member that is defined outside its struct.
    pub qualified: Option<Box<Path<'t>>>,
    /// What is between each pair of square brackets.
    pub dimensions: Vec<&'t [Token]>,
    pub annotations: Annotations<'t>,
    /// What follows the `=`, or the default value.
    pub initializer: Option<&'t [Token]>,
    /// How many of the shader's tokens come before the end of its name.
    pub position: usize,
}

impl Variable<'_> {
    pub fn is_alias(&self) -> bool {
        self.specifiers.contains(Specifiers::TYPEDEF)
    }
}

pub struct MisplacedAttribute<'t> {
    pub scope: ScopeId,
    pub attribute: Attribute<'t>,
    pub target: AttributeTarget,
}

/// What a misplaced attribute is on. The compilers' errors differ for each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AttributeTarget {
    Variable,
    TypeDefinition,
    Buffer,
    /// A namespace, a template or a `using`.
    OtherDeclaration,
    EmptyDeclaration,
    Statement,
    /// Nothing, since the attribute lacks this closing bracket.
    Unclosed(char),
    /// Anything that the parser does not know.
    Unknown,
}
