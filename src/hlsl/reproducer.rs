//! The shader and the arguments that put one input to a real compiler.

use super::input::Input;
use super::invocation::{
    NO_VALIDATION, clang_arguments, clang_version_flag, dxc_arguments, version_profile,
};
use super::shader::{Headers, Shader};
use crate::signature::Version;
use crate::support::command_line::{quote, quote_posix};
use crate::{Context, Family, Request};

/// What follows clang's other arguments, so that it prints the signature's exact values.
pub const EMIT_IR: [&str; 4] = ["-emit-llvm", "-disable-llvm-passes", "-o", "-"];
/// In place of that, so that its back end runs too.
pub const EMIT_CONTAINER: [&str; 3] = ["-emit-obj", "-o", CONTAINER];
/// clang warns of a raw NUL.
pub const ALLOW_NUL: &str = "-Wno-null-character";
/// The file that dxc is told to write.
pub const CONTAINER: &str = "out.bin";
const ENTRY_POINT: &str = "[numthreads(1, 1, 1)] void main() {}\n";

pub struct Reproducer {
    pub family: Family,
    pub shader: String,
    pub files: Headers,
    /// Without `-cc1`, the input and the output.
    pub arguments: Vec<String>,
    /// What clang is told to write.
    pub output: &'static [&'static str],
}

/// Where a signature's literal goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// As a person would write it.
    Plain,
    /// On a line of its own. dxc does not echo that line, so its output is simpler to parse.
    LiteralApart,
}

impl Reproducer {
    /// Fails with the reason if that compiler cannot be given the input.
    pub fn new(input: &Input, family: Family, layout: Layout) -> Result<Self, &'static str> {
        let (shader, arguments) = match (input, family) {
            (Input::Signature(request), Family::Dxc) => for_dxc(request, layout)?,
            (Input::Signature(request), Family::Clang) => for_clang(request),
            (Input::Shader(shader), _) => {
                let arguments = match family {
                    Family::Dxc => dxc_arguments(&shader.flags, shader.is_validated),
                    Family::Clang => clang_arguments(&shader.flags),
                };
                let (shader, files) = (shader.text.clone(), shader.files.clone());
                return Ok(Self::of_shader(family, shader, files, arguments));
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
        steps.extend((self.family == Family::Dxc).then(|| format!(r#"ls "$PWD/{CONTAINER}""#)));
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

fn for_dxc(request: &Request, layout: Layout) -> Result<(String, Vec<String>), &'static str> {
    let Request { source, version, context } = request;
    let (profile, literal) = (version_profile(*version), dxc_literal(source));
    let gap = |gap| if layout == Layout::LiteralApart { gap } else { "" };
    let shader = |text: String, target: &str| {
        let mut arguments = vec!["-T", target];
        // The harness does not count on a build's default.
        if *version != Version::default() || layout == Layout::LiteralApart {
            arguments.extend(["-force-rootsig-ver", &profile]);
        }
        Ok((text, arguments.into_iter().chain([NO_VALIDATION]).map(String::from).collect()))
    };
    match context {
        // For 1.2, only `-force-rootsig-ver` gets the same error from every release.
        _ if *context == Context::Global || *version > Version::V1_1 => {
            shader(format!("[RootSignature({}{literal})]\n{ENTRY_POINT}", gap("\n")), "cs_6_0")
        }
        Context::Local if source.is_empty() => {
            Err("dxc rejects an empty subobject before it parses the signature")
        }
        Context::Local => {
            shader(format!("LocalRootSignature it = {{{}{literal}}};\n", gap("\"\"\n")), "lib_6_3")
        }
        _ if source.contains(['"', '\\', '\n', '\r', '\0']) => Err(
            "dxc decodes no escapes under -T rootsig, so the text cannot contain a quote, backslash, line break or NUL",
        ),
        _ => Ok((
            format!("#define RS {}\"{source}\"\n", gap("\\\n ")),
            ["-T", &profile, "-E", "RS", NO_VALIDATION].map(String::from).into(),
        )),
    }
}

fn for_clang(request: &Request) -> (String, Vec<String>) {
    let literal = clang_literal(&request.source);
    let (shader, triple) = match request.context {
        Context::Local => (format!("LocalRootSignature it = {{{literal}}};\n"), "6.3-library"),
        Context::Global | Context::Standalone => {
            (format!("[RootSignature({literal})]\n{ENTRY_POINT}"), "6.0-compute")
        }
    };
    let mut arguments = vec!["-triple".into(), format!("dxil-pc-shadermodel{triple}")];
    let version = request.version;
    arguments.extend((version != Version::default()).then(|| clang_version_flag(version)));
    arguments.extend(request.source.contains('\0').then(|| ALLOW_NUL.into()));
    (shader, arguments)
}

/// The escapes that both compilers take. `?` could start a trigraph.
fn simple_escape(byte: u8) -> Option<&'static str> {
    Some(match byte {
        b'"' => r#"\""#,
        b'\\' => r"\\",
        b'?' => r"\?",
        b'\t' => r"\t",
        b'\n' => r"\n",
        b'\x0b' => r"\v",
        b'\x0c' => r"\f",
        b'\r' => r"\r",
        _ => return None,
    })
}

/// Uses octal escapes: unlike hexadecimal ones, they cannot absorb a following digit.
fn dxc_literal(source: &str) -> String {
    let spell = |byte: u8| match simple_escape(byte) {
        Some(escape) => escape.into(),
        None if matches!(byte, b' '..=b'~') => char::from(byte).to_string(),
        None => format!("\\{byte:03o}"),
    };
    format!("\"{}\"", source.bytes().map(spell).collect::<String>())
}

/// clang rejects numeric escapes here, so other characters are written raw.
pub fn clang_literal(source: &str) -> String {
    let spell = |character: char| match u8::try_from(character).ok().and_then(simple_escape) {
        Some(escape) => escape.into(),
        None => character.to_string(),
    };
    format!("\"{}\"", source.chars().map(spell).collect::<String>())
}

/// How many bytes of [`clang_literal`] spell this byte of the source.
pub fn clang_width(byte: u8) -> usize {
    simple_escape(byte).map_or(1, str::len)
}
