//! The expressions and statements of a generated shader.
//!
//! `callees` has the one-letter name of each function that the code may call, such as `"fg"`, which
//! keeps it from recursing. A function here returns `None` if it needs something that is not declared.

use super::world::{Kind, World};

impl World {
    /// An expression of type `float`.
    pub fn expression(&mut self, callees: &str, depth: u8) -> String {
        self.try_expression(callees, depth).unwrap_or_else(|| self.read_new_resource())
    }

    fn try_expression(&mut self, callees: &str, depth: u8) -> Option<String> {
        let Some(depth) = depth.checked_sub(1) else { return self.spell(Kind::Float) };
        let choice = self.rng.u8(..20);
        let callee = self.pick_callee(callees);
        let inner = |this: &mut Self| this.expression(callees, depth);
        Some(match choice {
            0 | 1 => format!("{}({})", self.spell(Kind::Function(callee?))?, inner(self)),
            2 => format!(
                "{}({}, {})",
                self.spell(Kind::Function(callee?))?,
                inner(self),
                inner(self)
            ),
            // Two comparisons that look like template arguments.
            3 => format!(
                "{}(float(P.x) < {}, P.y > ({}))",
                self.spell(Kind::Function(callee?))?,
                inner(self),
                inner(self)
            ),
            4..7 => format!("{}.{}({})", self.object()?, callee?, inner(self)),
            7 => format!("{}.a", self.object()?),
            8 => format!("beside({})", self.object()?),
            9 => format!("{}::make()", self.spell(Kind::Struct)?),
            10 if self.has_templates && callee.is_some() => format!("through({})", self.object()?),
            11 if self.has_templates => format!("made< {} >()", self.spell(Kind::Struct)?),
            12 if self.has_operators => {
                format!("({}{})", self.object()?, self.pick(&[" + 1.0", "[1]"]))
            }
            13 => format!("({} ? {} : {})", self.condition(), inner(self), inner(self)),
            14 => format!("(P.x < {} || P.y > ({}) ? 1.0 : 2.0)", inner(self), inner(self)),
            15 => format!("({} + {})", inner(self), inner(self)),
            16 if self.has_templates => format!("unless<{}>({})", self.rng.u8(..2), inner(self)),
            _ => self.spell(Kind::Float)?,
        })
    }

    fn pick_callee(&mut self, callees: &str) -> Option<char> {
        self.rng.choice(Vec::from_iter(callees.chars()))
    }

    fn object(&mut self) -> Option<String> {
        match self.rng.u8(..8) {
            0 => Some(format!("({})", self.spell(Kind::Object)?)),
            1 => Some(format!("({}, {})", self.spell(Kind::Object)?, self.spell(Kind::Object)?)),
            _ => self.spell(Kind::Object),
        }
    }

    fn condition(&mut self) -> String {
        let name = self.spell(Kind::Int).unwrap_or("0".into());
        let test = self.pick(&[
            "#",
            "!#",
            "# > 0",
            "# == 2",
            "# - 1u > 5",
            "(# & 1) != 0",
            "# * 0.5 > 0.25",
            "(bool)# && P.x > 0",
        ]);
        format!("({})", test.replace('#', &name))
    }

    /// The inside of a function that returns a `float`: `float sum = ...; ... return sum;`.
    pub fn body(&mut self, callees: &str, statements: usize) -> String {
        let outer = self.usings.replace(String::new());
        let statements: String = (0..statements).map(|_| self.statement(callees, 2)).collect();
        self.usings = outer;
        format!("float sum = {}; {statements}return sum;", self.read_new_resource())
    }

    /// A block of its own holds the `using` statements, so that they do not pile up.
    fn statement(&mut self, callees: &str, depth: u8) -> String {
        let outer = self.usings.replace(String::new());
        let statement = depth.checked_sub(1).and_then(|depth| self.compound(callees, depth));
        let statement =
            statement.unwrap_or_else(|| format!("sum += {};", self.expression(callees, 2)));
        let usings = std::mem::replace(&mut self.usings, outer).unwrap_or_default();
        if usings.is_empty() {
            statement + " "
        } else {
            format!("{{ {usings}{{ {statement} }} }} ")
        }
    }

    fn compound(&mut self, callees: &str, depth: u8) -> Option<String> {
        let inner = |this: &mut Self| this.statement(callees, depth);
        let [float_name, int_name, structure, object] =
            [Kind::Float, Kind::Int, Kind::Struct, Kind::Object].map(|it| self.pick(it.names()));
        let method = self.pick_callee(callees);
        Some(match self.rng.u8(..24) {
            0 => {
                format!("if {} {{ {} }} else {{ {} }}", self.condition(), inner(self), inner(self))
            }
            1 => format!("if {} return sum;", self.condition()),
            2 => format!(
                "switch (int({})) {{ case 0: {{ {} }} case 1: {{ {} break; }} default: {{ {} }} }}",
                self.spell(Kind::Int)?,
                inner(self),
                inner(self),
                inner(self)
            ),
            3 => format!("{{ float {float_name} = sum; {} }}", inner(self)),
            4 => format!("{{ if (P.x > 0) float {float_name} = 1; {} }}", inner(self)),
            5 => format!(
                "{{ for (int {int_name} = 0; {int_name} < P.x; {int_name}++) {{ {} }} {} }}",
                inner(self),
                inner(self)
            ),
            6 => format!(
                "{{ {} int {int_name} = {}; {} }}",
                self.pick(&["const", "static const", ""]),
                self.rng.u8(..3),
                inner(self)
            ),
            7 => format!("if (int {int_name} = P.y) {{ {} }}", inner(self)),
            8 | 9 => format!(
                "{{ {} {object}; {object}.a = sum; sum += {object}.{}(sum); {} }}",
                self.spell(Kind::Struct)?,
                method?,
                inner(self)
            ),
            10 => format!(
                "{{ typedef {} Local; typedef Local {structure}; {structure} own; own.a = 1; sum += own.{}(sum); }}",
                self.spell(Kind::Struct)?,
                method?
            ),
            11 => format!(
                "{{ struct Local : {} {{ float get() {{ return {}({}); }} }} own; own.a = 1; sum += own.get(); }}",
                self.spell(Kind::Struct)?,
                method?,
                self.read_new_resource()
            ),
            12 => format!(
                "{{ float low = P.x < {}, high = P.y > (sum); sum += low + high; }}",
                self.expression(callees, 1)
            ),
            13 => format!(
                "do {{ {} if {} break; {} }} while (false);",
                inner(self),
                self.condition(),
                inner(self)
            ),
            _ => return None,
        })
    }
}
