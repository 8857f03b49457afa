//! What a generated shader has declared so far, and how its code spells a name.
//!
//! There are few names, and all that share one have the same shape, so the shader still compiles
//! when a name means something other than what was picked. Which it means is for DXC to say.

use fastrand::Rng;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Float,
    /// Conditions test it. It may or may not be a constant.
    Int,
    /// It takes one or two floats. `g` may call `f`, and `f` calls neither.
    Function(char),
    /// It has the field `a`, the methods `f` and `g`, and the static method `make`.
    Struct,
    /// A value of such a struct.
    Object,
}

/// Something that has been declared.
#[derive(Clone)]
pub struct Entity {
    pub kind: Kind,
    /// The namespaces around it, outermost first.
    pub scope: Vec<&'static str>,
    pub name: &'static str,
}

pub struct World {
    pub rng: Rng,
    pub is_hlsl_2021: bool,
    /// Structs overload `+` and `[]`.
    pub has_operators: bool,
    /// The templates have been declared by this point.
    pub has_templates: bool,
    /// The namespaces around the point that is being written.
    pub scope: Vec<&'static str>,
    pub entities: Vec<Entity>,
    /// The `using` statements that the code being written needs before it. `None` outside a function.
    pub usings: Option<String>,
    /// The declarations of the resources, which go first.
    pub resources: String,
    last_register: u32,
}

impl Entity {
    /// Such as `M::N::a`.
    pub fn path(&self) -> String {
        [&self.scope[..], &[self.name]].concat().join("::")
    }
}

impl Kind {
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::Float => &["a", "b", "c", "x"],
            Self::Int => &["k", "n"],
            Self::Function('f') => &["f"],
            Self::Function(_) => &["g"],
            Self::Struct => &["S", "T", "U"],
            Self::Object => &["s", "t"],
        }
    }
}

impl World {
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let is_hlsl_2021 = rng.u8(..4) > 0;
        let has_operators = is_hlsl_2021 && rng.u8(..4) == 0;
        Self {
            rng,
            is_hlsl_2021,
            has_operators,
            has_templates: false,
            scope: Vec::new(),
            entities: Vec::new(),
            usings: None,
            resources: String::new(),
            last_register: 0,
        }
    }

    pub fn one_in(&mut self, count: u8) -> bool {
        self.rng.u8(..count) == 0
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.rng.usize(..options.len())]
    }

    /// Starts at 1, since `b0` is left for `$Globals`.
    pub fn next_register(&mut self) -> u32 {
        self.last_register += 1;
        self.last_register
    }

    /// An expression that reads a new resource, which nothing else names.
    pub fn read_new_resource(&mut self) -> String {
        let number = self.next_register();
        let (declaration, read) = match self.rng.u8(..8) {
            0 => (
                format!("RWStructuredBuffer<float> r{number} : register(u{number});"),
                format!("count(r{number})"),
            ),
            // `Maps` takes two registers, so these have a range of their own.
            1 => (
                format!("Maps r{number} : register(t{});", 1000 + 2 * number),
                format!("{}(r{number})", self.pick(&["first", "second"])),
            ),
            2..5 => (
                format!("cbuffer R{number} : register(b{number}) {{ float r{number}; }}"),
                format!("r{number}"),
            ),
            _ => {
                (format!("Buffer<float> r{number} : register(t{number});"), format!("r{number}[0]"))
            }
        };
        self.resources += &(declaration + "\n");
        read
    }

    /// Picks a name of this kind, or `None` if the current scope already has that one.
    pub fn unused_name(&mut self, kind: Kind) -> Option<&'static str> {
        let name = self.pick(kind.names());
        (!self.is_declared(&self.scope, name)).then_some(name)
    }

    pub fn is_declared(&self, scope: &[&str], name: &str) -> bool {
        self.entities.iter().any(|it| it.name == name && it.scope == scope)
    }

    pub fn declare(&mut self, kind: Kind, name: &'static str) {
        self.entities.push(Entity { kind, scope: self.scope.clone(), name });
    }

    pub fn pick_entity(&mut self, kind: Kind) -> Option<Entity> {
        let candidates = Vec::from_iter(self.entities.iter().filter(|it| it.kind == kind));
        self.rng.choice(candidates).cloned()
    }

    /// Picks an entity of this kind, and some way to name it from here. That may add to `usings`.
    pub fn spell(&mut self, kind: Kind) -> Option<String> {
        let entity = self.pick_entity(kind)?;
        let (scope, name, path) = (&entity.scope, entity.name, entity.path());
        let may_use_namespace = !self.hides_outer_name(scope);
        Some(match (&mut self.usings, self.rng.u8(..8)) {
            (_, 0..6) if self.scope.starts_with(scope) => name.into(),
            (Some(usings), 0..5) if may_use_namespace && usings.is_empty() => {
                *usings += &format!("using namespace ::{}; ", scope.join("::"));
                name.into()
            }
            (Some(usings), 0..3) if !usings.contains(&format!("::{name};")) => {
                *usings += &format!("using ::{path}; ");
                name.into()
            }
            (_, 6) if self.scope.is_empty() => path,
            _ => format!(" ::{path}"),
        })
    }

    /// Whether a namespace has a name that a scope around it has too. `using namespace` would make
    /// that name ambiguous.
    fn hides_outer_name(&self, namespace: &[&str]) -> bool {
        let is_declared_outside =
            |name| (0..namespace.len()).any(|depth| self.is_declared(&namespace[..depth], name));
        self.entities.iter().any(|it| it.scope == namespace && is_declared_outside(it.name))
    }
}
