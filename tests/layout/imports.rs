//! Finds the paths by which a file of Rust names other modules.

/// The names in a path, from the crate's root.
pub type Path<'a> = Vec<&'a str>;

pub struct Import<'a> {
    pub path: Path<'a>,
    /// The name that a `use` at the top of the file gives it, by which children can import it too.
    pub name: Option<&'a str>,
}

/// Each path in the text of `module` that is in a `use`, or that starts with `crate`, `super` or `self`.
/// A path into another crate comes out as if that crate were a child of `module`.
pub fn read<'a>(text: &'a str, mut module: Path<'a>) -> Vec<Import<'a>> {
    let tokens = tokens(text);
    let (mut rest, mut found) = (&tokens[..], Vec::new());
    // For each open brace, how long `module` was before it.
    let mut braces = Vec::new();
    loop {
        rest = match rest {
            [] => return found,
            ["use", after @ ..] => read_tree(after, module.clone(), braces.is_empty(), &mut found),
            ["crate" | "super" | "self", "::", ..] => {
                read_tree(rest, module.clone(), false, &mut found)
            }
            ["mod", name, "{", after @ ..] => {
                braces.push(module.len());
                module.push(name);
                after
            }
            ["{", after @ ..] => {
                braces.push(module.len());
                after
            }
            ["}", after @ ..] => {
                module.truncate(braces.pop().expect("the braces are balanced"));
                after
            }
            [_, after @ ..] => after,
        };
    }
}

/// Reads `a::b`, `a::b as c` or `a::{b, c}` as a continuation of `path`, and returns the tokens
/// after it. `is_top_level_use` says whether the imports get a [name](Import::name).
fn read_tree<'t, 'a>(
    tokens: &'t [&'a str],
    mut path: Path<'a>,
    is_top_level_use: bool,
    found: &mut Vec<Import<'a>>,
) -> &'t [&'a str] {
    let [first, rest @ ..] = tokens else { return tokens };
    let mut rest = rest;
    match *first {
        "{" => {
            while rest[0] != "}" {
                rest = read_tree(rest, path.clone(), is_top_level_use, found);
                rest = rest.strip_prefix(&[","]).unwrap_or(rest);
            }
            return &rest[1..];
        }
        "crate" => path.clear(),
        "super" => _ = path.pop(),
        "self" => {}
        name => path.push(name),
    }
    let (name, rest) = match rest {
        // The path goes on, unless generic arguments follow.
        ["::", after @ ..] if after[0] != "<" => {
            return read_tree(after, path, is_top_level_use, found);
        }
        ["as", name, after @ ..] => (Some(*name), after),
        _ => (path.last().copied(), rest),
    };
    found.push(Import { path, name: name.filter(|_| is_top_level_use) });
    rest
}

/// The words and the punctuation, without comments, strings and characters.
fn tokens(text: &str) -> Vec<&str> {
    let (mut rest, mut tokens) = (text, Vec::new());
    while !rest.is_empty() {
        // The length up to and including the first `end` at or after `from`.
        let through = |end: &str, from: usize| {
            rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len())
        };
        let (length, is_token) = match rest.as_bytes() {
            [b' ' | b'\n' | b'\r', ..] => (rest.len() - rest.trim_ascii_start().len(), false),
            [b'/', b'/', ..] => (through("\n", 2), false),
            [b'/', b'*', ..] => (through("*/", 2), false),
            [b'"', ..] => (string_length(rest.as_bytes()), false),
            // A raw string ends at a quote with as many hashes as it started with.
            [b'r', b'"', ..] | [b'r', b'#', b'"' | b'#', ..] | [b'b', b'r', b'"' | b'#', ..] => {
                let opening = through("\"", 0);
                let hashes = rest[..opening].trim_matches(['b', 'r', '"']);
                (through(&format!("\"{hashes}"), opening), false)
            }
            // These two are characters. Any other single quote starts a lifetime.
            [b'\'', b'\\', ..] => (through("'", 3), false),
            [b'\'', _, b'\'', ..] | [b'\'', 0x80..=0xff, ..] => (through("'", 1), false),
            [b':', b':', ..] => (2, true),
            bytes => (word_length(bytes).max(1), true),
        };
        let (token, after) = rest.split_at(length);
        if is_token {
            tokens.push(token);
        }
        rest = after;
    }
    tokens
}

fn word_length(bytes: &[u8]) -> usize {
    let mut rest = bytes;
    while let [b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | 0x80..=0xff, after @ ..] = rest {
        rest = after;
    }
    bytes.len() - rest.len()
}

fn string_length(bytes: &[u8]) -> usize {
    let mut end = 1;
    while bytes[end] != b'"' {
        end += if bytes[end] == b'\\' { 2 } else { 1 };
    }
    end + 1
}

#[test]
fn imports_are_read_through_braces_and_not_from_comments_or_strings() {
    let text = r##"// crate::a
        use crate::{b::{self, c, d as e}, f};
        pub(super) fn g<'a>() { super::h::i::<u8>("\" crate::j", '"', '\'', '{', 'é', r"\"); }
        mod tests { use super::super::k; /* crate::l */ }
        const M: N = self::o(r#"" crate::p"#);"##;
    let found = Vec::from_iter(read(text, vec!["x", "y"]).iter().map(|it| it.path.join("::")));
    assert_eq!(found, ["b", "b::c", "b::d", "f", "x::h::i", "x::k", "x::y::o"]);
}
