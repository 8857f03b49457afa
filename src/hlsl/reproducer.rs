//! The shader and the arguments that put one input to a real compiler.

use super::input::Input;
use super::invocation::{clang_arguments, dxc_arguments};
use super::shader::{Headers, Shader};
pub use super::wrapper::LiteralPlacement;
use super::wrapper::{for_clang, for_dxc};
use crate::Family;
use crate::support::command_line::{quote, quote_posix};

/// What follows clang's other arguments, so that it prints the signature's exact values.
pub const EMIT_IR: [&str; 4] = ["-emit-llvm", "-disable-llvm-passes", "-o", "-"];
/// Used in place of [`EMIT_IR`], so that clang's back end runs too.
pub const EMIT_CONTAINER: [&str; 3] = ["-emit-obj", "-o", CONTAINER];
/// The file that dxc is told to write.
pub const CONTAINER: &str = "out.bin";

pub struct Reproducer {
    pub family: Family,
    pub shader: String,
    pub files: Headers,
    /// Without `-cc1`, the input and the output.
    pub arguments: Vec<String>,
    /// What clang is told to write.
    pub output: &'static [&'static str],
}

impl Reproducer {
    /// Fails with the reason if that compiler cannot be given the input.
    pub fn new(
        input: &Input,
        family: Family,
        layout: LiteralPlacement,
    ) -> Result<Self, &'static str> {
        let (shader, arguments) = match (input, family) {
            (Input::Signature(request), Family::Dxc) => for_dxc(request, layout)?,
            (Input::Signature(request), Family::Clang) => for_clang(request),
            (Input::Shader(shader), _) => {
                let arguments = match family {
                    Family::Dxc => dxc_arguments(&shader.flags, shader.is_validated),
                    Family::Clang => clang_arguments(&shader.flags),
                };
                return Ok(Self::of_shader(
                    family,
                    shader.text.clone(),
                    shader.files.clone(),
                    arguments,
                ));
            }
        };
        Ok(Self::of_shader(family, shader, Headers::new(), arguments))
    }

    pub fn of_shader(
        family: Family,
        shader: String,
        files: Headers,
        arguments: Vec<String>,
    ) -> Self {
        Self { family, shader, files, arguments, output: &EMIT_IR }
    }

    /// All the arguments of a run in the shader's folder. `source` names the shader.
    pub fn command_arguments(&self, source: &str) -> Vec<String> {
        let own = self.arguments.iter().map(String::as_str);
        let all: Vec<_> = match self.family {
            Family::Dxc => own.chain(["-Fo", CONTAINER, source]).collect(),
            Family::Clang => {
                let rest =
                    ["-x", "hlsl"].into_iter().chain(self.output.iter().copied()).chain([source]);
                ["-cc1"].into_iter().chain(own).chain(rest).collect()
            }
        };
        all.into_iter().map(String::from).collect()
    }

    /// The command line of that run.
    pub fn command(&self, program: &str, source: &str) -> String {
        let words = [program.to_owned()].into_iter().chain(self.command_arguments(source));
        words.map(|word| quote(&word)).collect::<Vec<_>>().join(" ")
    }

    /// One line for a POSIX shell, which holds the shader too and works from any folder.
    pub fn shell_command(&self, program: &str) -> String {
        if self.family == Family::Clang && self.files.is_empty() && self.output == EMIT_IR {
            return format!("{} | {}", printf(&self.shader), self.command(program, "-"));
        }
        let mut steps = vec![r#"cd "$(mktemp -d)""#.to_owned()];
        for (path, text) in &self.files {
            let path = format!("./{path}");
            if let Some((folder, _)) = path.rsplit_once('/').filter(|(folder, _)| *folder != ".") {
                steps.push(format!("mkdir -p {}", quote_posix(folder)));
            }
            steps.push(format!("{} > {}", printf(text), quote_posix(&path)));
        }
        steps.push(format!("{} > {}", printf(&self.shader), Shader::NAME));
        steps.push(self.command(program, Shader::NAME));
        if self.family == Family::Dxc {
            steps.push(format!(r#"ls "$PWD/{CONTAINER}""#));
        }
        format!("({})", steps.join(" && "))
    }
}

/// A command that prints exactly `text`, spelt in printable ASCII.
pub fn printf(text: &str) -> String {
    let spell = |(index, byte): (usize, u8)| match byte {
        b'\n' => r"\n".into(),
        b'\\' => r"\\".into(),
        b'%' => "%%".into(),
        // At the start, a hyphen would be taken for an option.
        b' '..=b'~' if byte != b'\'' && (index, byte) != (0, b'-') => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    format!("printf '{}'", text.bytes().enumerate().map(spell).collect::<String>())
}
