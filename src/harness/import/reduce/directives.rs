//! Takes out the directives that a shader's code can do without.

use std::collections::{HashMap, HashSet};

use regex::regex;

use crate::hlsl::invocation::Flags;
use crate::hlsl::shader::{Headers, Shader};

/// A line of code or a directive, with any lines that continue it.
struct Line<'a> {
    file: &'a str,
    text: &'a str,
    kind: LineKind<'a>,
    /// The `#if`s that it is inside or part of, outermost first, by the index of their lines.
    conditionals: Vec<usize>,
    is_needed: bool,
}

#[derive(Clone, Copy)]
enum LineKind<'a> {
    /// Code, or an `#include` of a macro.
    Essential,
    /// It defines, removes, saves or restores this macro.
    Macro(&'a str),
    If,
    Else,
    EndIf,
    /// The file's name, without its folders.
    Include(&'a str),
    PragmaOnce,
    Other,
}

/// What the needed lines call for.
#[derive(Default)]
struct Needs<'a> {
    words: HashSet<&'a str>,
    conditionals: HashSet<usize>,
    file_names: HashSet<&'a str>,
}

/// `files` has the shader as well as its headers.
pub fn without_unused(files: &Headers, flags: &Flags) -> Headers {
    let mut lines = lines_of(files);
    let mut needs = Needs::default();
    needs.words.extend(flags.defines.iter().flat_map(|define| words(define)));
    needs.words.extend(flags.signature_macro_name());
    let mut has_grown = true;
    while has_grown {
        has_grown = false;
        // A macro is mostly defined before it is used, so going backwards takes few rounds.
        for line in lines.iter_mut().rev() {
            if !line.is_needed && needs.call_for(line) {
                needs.add(line);
                line.is_needed = true;
                has_grown = true;
            }
        }
    }
    let text_of = |file: &str| {
        let needed = lines.iter().filter(|line| line.is_needed && line.file == file);
        needed.map(|line| line.text).collect()
    };
    files.keys().map(|file| (file.clone(), text_of(file))).collect()
}

/// The shader with each header in the place of its first `#include`, since an exported test is one file.
/// `None` if two files have the same name.
pub fn in_one_file(files: &Headers) -> Option<Headers> {
    let mut unread: HashMap<_, _> =
        files.iter().map(|(path, text)| (file_name(path), text.as_str())).collect();
    if unread.len() < files.len() {
        return None;
    }
    let mut open = vec![logical_lines(unread.remove(Shader::NAME)?)];
    let mut text = String::new();
    while let Some(lines) = open.last_mut() {
        match lines.next().map(|line| (line, kind_of(line))) {
            Some((_, LineKind::Include(name))) => {
                if let Some(header) = unread.remove(name) {
                    open.push(logical_lines(header));
                }
            }
            Some((_, LineKind::PragmaOnce)) => {}
            Some((line, _)) => text += line,
            None => {
                open.pop();
            }
        }
    }
    Some([(Shader::NAME.into(), text)].into())
}

impl<'a> Needs<'a> {
    fn call_for(&self, line: &Line<'a>) -> bool {
        match line.kind {
            LineKind::Essential => true,
            LineKind::Macro(name) => self.words.contains(name),
            LineKind::If | LineKind::Else | LineKind::EndIf => {
                line.conditionals.last().is_some_and(|own| self.conditionals.contains(own))
            }
            LineKind::Include(name) => self.file_names.contains(name),
            LineKind::PragmaOnce => self.file_names.contains(file_name(line.file)),
            LineKind::Other => false,
        }
    }

    fn add(&mut self, line: &Line<'a>) {
        self.words.extend(words(line.text));
        self.conditionals.extend(&line.conditionals);
        self.file_names.insert(file_name(line.file));
    }
}

fn lines_of(files: &Headers) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    for (file, text) in files {
        let mut open = Vec::new();
        for text in logical_lines(text) {
            let kind = kind_of(text);
            if matches!(kind, LineKind::If) {
                open.push(lines.len());
            }
            lines.push(Line { file, text, kind, conditionals: open.clone(), is_needed: false });
            if matches!(kind, LineKind::EndIf) {
                open.pop();
            }
        }
    }
    lines
}

fn logical_lines(text: &str) -> impl Iterator<Item = &str> {
    regex!(r"(?:\\[ \t]*\n|.)*\n").find_iter(text).map(|found| found.as_str())
}

fn kind_of(line: &str) -> LineKind<'_> {
    let Some(directive) = line.trim_start().strip_prefix('#') else { return LineKind::Essential };
    match words(directive).take(3).collect::<Vec<_>>()[..] {
        ["define" | "undef", name, ..] | ["pragma", "push_macro" | "pop_macro", name] => {
            LineKind::Macro(name)
        }
        ["if" | "ifdef" | "ifndef", ..] => LineKind::If,
        ["else" | "elif" | "elifdef" | "elifndef", ..] => LineKind::Else,
        ["endif", ..] => LineKind::EndIf,
        ["include", ..] => match directive.split(['"', '<', '>']).nth(1) {
            Some(path) => LineKind::Include(file_name(path)),
            None => LineKind::Essential,
        },
        ["pragma", "once"] => LineKind::PragmaOnce,
        _ => LineKind::Other,
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    regex!(r"\w+").find_iter(text).map(|found| found.as_str())
}

fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}
