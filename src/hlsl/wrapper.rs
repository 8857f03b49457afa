//! The shader and the arguments that give a bare signature to a real compiler.

use super::carets::Extent;
use super::invocation::{NO_VALIDATION, clang_version_flag, version_profile};
use crate::signature::Version;
use crate::{Caret, Context, Request};

/// clang warns of a raw NUL.
pub const ALLOW_NUL: &str = "-Wno-null-character";
const ENTRY_POINT: &str = "[numthreads(1, 1, 1)] void main() {}\n";

/// Where a signature's literal goes.
#[derive(Clone, Copy, PartialEq)]
pub enum LiteralPlacement {
    /// As a person would write it.
    Plain,
    /// On a line of its own. dxc does not echo that line, so its output is simpler to parse.
    LiteralApart,
}

pub(super) fn for_dxc(
    request: &Request,
    layout: LiteralPlacement,
) -> Result<(String, Vec<String>), &'static str> {
    let Request { source, version, context } = request;
    let profile = version_profile(*version);
    let literal = dxc_literal(source);
    let gap = |gap| if layout == LiteralPlacement::LiteralApart { gap } else { "" };
    let shader = |text: String, target: &str| {
        let mut arguments = vec!["-T", target];
        // The harness does not count on a build's default.
        if *version != Version::default() || layout == LiteralPlacement::LiteralApart {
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

/// Where DXC reports any error in the text: at the attribute's name, the subobject's first literal or
/// the macro's name. It is the same in each layout.
pub fn dxc_caret(request: &Request) -> Caret {
    let before = match request.context {
        Context::Global => "[",
        Context::Local => "LocalRootSignature it = {",
        Context::Standalone => "#define ",
    };
    Caret::in_shader(1, before.len() + 1)
}

/// The attribute, the subobject or the macro, as the harness gives it to a real dxc. It is empty if
/// dxc cannot be given the request.
pub fn dxc_extent(request: &Request) -> Extent {
    let (shader, _) = for_dxc(request, LiteralPlacement::LiteralApart).unwrap_or_default();
    let declaration = shader.strip_suffix(ENTRY_POINT).unwrap_or(&shader);
    let range = |(line, text): (usize, &str)| {
        Caret::in_shader(line, 1)..Caret::in_shader(line, text.len() + 1)
    };
    Extent((1..).zip(declaration.lines()).map(range).collect())
}

pub(super) fn for_clang(request: &Request) -> (String, Vec<String>) {
    let literal = clang_literal(&request.source);
    let (shader, triple) = match request.context {
        Context::Local => (format!("LocalRootSignature it = {{{literal}}};\n"), "6.3-library"),
        Context::Global | Context::Standalone => {
            (format!("[RootSignature({literal})]\n{ENTRY_POINT}"), "6.0-compute")
        }
    };
    let mut arguments = vec!["-triple".into(), format!("dxil-pc-shadermodel{triple}")];
    let version = request.version;
    if version != Version::default() {
        arguments.push(clang_version_flag(version));
    }
    if request.source.contains('\0') {
        arguments.push(ALLOW_NUL.into());
    }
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
