//! A generated shader whose branches depend on constants of every type. Each arm reads a resource
//! of its own, so a condition that is folded the wrong way is a miss.

use super::world::World;

/// Here and in the other lists, an item is repeated to make it more likely.
const SCALARS: [&str; 12] = [
    "bool",
    "int",
    "int",
    "uint",
    "uint",
    "float",
    "float",
    "half",
    "min16float",
    "double",
    "min16int",
    "uint64_t",
];

/// Many are equal at one precision and not at another.
const LITERALS: &str = "0 0 1 1 2 3 3 10 (-1) 2u 3u 2049 true false LOW HIGH (~HIGH) NONE SOME \
    0.0 1.0 2.0 3.0 0.5 0.1 0.1 0.2 0.3 (-0.1) 2048.0 0.1f 0.3f 3.f 0.1h 0.25h 0.1L 1e-6 (1.0/3.0)";

const TYPES: &str = "enum Quality { LOW = 1, HIGH = 3 }; enum Mode { NONE = -2, SOME = 2 };
struct Settings { int count; float2 scales[2]; bool is_on; half2x2 turn; };";

struct Generator {
    world: World,
    /// Ways to name a part of a constant, each with how many components that has.
    parts: Vec<(String, usize)>,
}

/// The text of a shader, and its arguments.
pub fn shader(seed: u64) -> (String, &'static str) {
    let mut generator = Generator { world: World::new(seed), parts: Vec::new() };
    let globals: String =
        (0..10).map(|number| generator.declaration("static const", number)).collect();
    let locals: String = (10..13).map(|number| generator.declaration("const", number)).collect();
    let branches: String = (0..30).map(|_| generator.branch()).collect();
    let text = format!(
        "{TYPES}\n{}{globals}float main(float sum : A) : SV_Target {{\n{locals}{branches}return sum;\n}}\n",
        generator.world.resources
    );
    let flags = ["-T ps_6_2 -HV 2018", "-T ps_6_2 -HV 2021", "-T ps_6_2 -enable-16bit-types"];
    (text, generator.world.pick(&flags))
}

impl Generator {
    /// Declares the constant `K{number}`. In these texts, `#` stands for its name and `@` for a scalar type.
    fn declaration(&mut self, specifiers: &str, number: usize) -> String {
        let (scalar, name) = (self.world.pick(&SCALARS), format!("K{number}"));
        let (declarator, value, parts): (_, _, &[_]) = match self.world.rng.u8(..8) {
            0 => ("@3 #", self.leaf(3), &[("#", 3), ("#.y", 1), ("#[2]", 1), ("#.bg", 2)]),
            1 => ("@ #[]", self.list(&[1, 2, 1]), &[("#[0]", 1), ("#[2]", 1), ("#[1 + 2]", 1)]),
            2 => ("@2 #[2]", self.list(&[3, 1]), &[("#[1]", 2), ("#[1].x", 1), ("#[0][1]", 1)]),
            3 => (
                self.world.pick(&["@2x3 #", "row_major @2x3 #"]),
                self.list(&[2, 1, 3]),
                &[("#[1]", 3), ("#[0][2]", 1), ("#._m10_m01", 2), ("#._21", 1)],
            ),
            4 => (
                "Settings #",
                self.list(&[1, 3, 1, 1, 2, 2]),
                &[
                    ("#.count", 1),
                    ("#.scales[1]", 2),
                    ("#.is_on", 1),
                    ("#.turn[1].x", 1),
                    ("((@4)#.turn).y", 1),
                ],
            ),
            _ => ("@ #", self.value(1, 1), &[("#", 1), ("#", 1), ("#", 1), ("#.xx", 2)]),
        };
        let spelled = |text: &str| text.replace('#', &name).replace('@', scalar);
        self.parts.extend(parts.iter().map(|(text, width)| (spelled(text), *width)));
        format!("{specifiers} {} = {value};\n", spelled(declarator))
    }

    /// An initializer list, whose items have these numbers of components.
    fn list(&mut self, widths: &[usize]) -> String {
        format!("{{ {} }}", Vec::from_iter(widths.iter().map(|it| self.leaf(*it))).join(", "))
    }

    /// An expression with this many components.
    fn value(&mut self, width: usize, depth: u8) -> String {
        let scalar = self.world.pick(&SCALARS);
        let Some(depth) = depth.checked_sub(1) else { return self.leaf(width) };
        let [a, b] = [(); 2].map(|()| self.value(width, depth));
        match self.world.rng.u8(..14) {
            0..5 => format!("({a} {} {b})", self.world.pick(&["+", "-", "*", "*"])),
            // DXC refuses to divide by an integer zero.
            5 | 6 => {
                format!("({a} / {})", self.world.pick(&["2", "3", "3.0", "0.1", "3.f", "10.0h"]))
            }
            7 => format!("{}({a}, {b})", self.world.pick(&["min", "max"])),
            8 => format!("({} ? {a} : {b})", self.condition(0)),
            9 if width == 1 => format!("(({scalar}){a})"),
            9 => format!("(({scalar}{width}){})", self.value(3, depth)),
            10 => format!("{}({a})", self.world.pick(&["-", "abs"])),
            _ => a,
        }
    }

    /// A part of an earlier constant, a literal or a vector of those, with this many components.
    fn leaf(&mut self, width: usize) -> String {
        let fitting =
            Vec::from_iter(self.parts.iter().filter(|(_, part_width)| *part_width == width));
        match self.world.rng.choice(fitting).map(|(part, _)| part.clone()) {
            Some(part) if self.world.rng.bool() => part,
            _ if width == 1 => self.world.pick(&Vec::from_iter(LITERALS.split(' '))).into(),
            _ => {
                let scalar = self.world.pick(&SCALARS);
                format!("{scalar}{width}({}, {})", self.leaf(1), self.leaf(width - 1))
            }
        }
    }

    fn condition(&mut self, depth: u8) -> String {
        let width = self.world.pick(&[1, 1, 1, 2, 3]);
        let (a, b) = (self.value(width, depth), self.value(width, depth.min(1)));
        let operator = self.world.pick(&["==", "==", "!=", "<", ">=", "-"]);
        let reduction = if width == 1 { "" } else { self.world.pick(&["any", "all"]) };
        format!("{reduction}({a} {operator} {b})")
    }

    fn branch(&mut self) -> String {
        let mut read = || {
            let number = self.world.next_register();
            self.world.resources += &format!("Buffer<float> r{number} : register(t{number});\n");
            format!("sum += r{number}[0];")
        };
        let (yes, no) = (read(), read());
        let depth = self.world.rng.u8(..3);
        let test = self.condition(depth);
        match self.world.rng.u8(..8) {
            0 => format!("for (; {test};) {{ {yes} break; }} {no}\n"),
            1 => format!("switch (int(bool({test}))) {{ default: {no} break; case 1: {yes} }}\n"),
            _ => format!("if ({test}) {yes} else {no}\n"),
        }
    }
}
