//! Replaces a file's code by stubs that have only its signatures. No declaration that is left
//! refers to another, so the rest can all go.

use std::collections::BTreeSet;
use std::ops::Range;

use regex::{Captures, regex};

use super::outline::{self, Part};
use crate::bindings::Stage;
use crate::support::limits;

const THREADS: &str = "numthreads(1, 1, 1)";
/// These decide whether a function is an entry point, or may have an attribute.
const SPECIFIERS: [&str; 3] = ["export", "inline", "static"];
const SCOPES: [&str; 5] = ["namespace", "struct", "class", "cbuffer", "tbuffer"];

/// What must be left of one file.
#[derive(Default)]
pub struct Wanted {
    /// The offset of each attribute, or of the use of the macro that it comes from.
    pub attributes: BTreeSet<usize>,
    pub subobjects: BTreeSet<usize>,
    /// The entry point, and the functions that have those attributes.
    pub functions: BTreeSet<String>,
    /// The profile's shader stage. `None` for a library.
    pub stage: Option<Stage>,
}

/// The nearest stage whose entry point may be `void main() {}`.
pub fn plain_stage(stage: Stage) -> Stage {
    match stage {
        Stage::Vertex | Stage::Hull | Stage::Domain | Stage::Geometry => Stage::Vertex,
        Stage::Pixel => Stage::Pixel,
        Stage::Compute | Stage::Mesh | Stage::Amplification => Stage::Compute,
        Stage::RayGeneration
        | Stage::Intersection
        | Stage::AnyHit
        | Stage::ClosestHit
        | Stage::Miss
        | Stage::Callable => Stage::RayGeneration,
    }
}

/// Every directive stays. `None` if a signature is somewhere that has no simple stand-in, such as
/// in a function's body.
pub fn only_carriers(text: &str, wanted: &Wanted) -> Option<String> {
    let mut reducer = Reducer { text, wanted, kept: Vec::new() };
    reducer.scope(0..text.len(), 0)?;
    let mut kept = reducer.kept;
    kept.extend(
        outline::directives(text)
            .map(|directive| (directive.range(), format!("\n{}\n", directive.text))),
    );
    kept.sort_by_key(|(range, _)| range.start);

    let mut result = String::new();
    let mut end = 0;
    for (range, piece) in kept {
        // A directive inside an attribute has been copied with it.
        if range.start >= end {
            let starts_line = result.is_empty() || result.ends_with('\n');
            result += match piece.strip_prefix('\n') {
                Some(rest) if starts_line => rest,
                _ => &piece,
            };
            end = range.end;
        }
    }
    Some(with_plain_attributes(&result))
}

/// The size of a thread group may be a constant that is gone, and a stage may need parameters.
fn with_plain_attributes(text: &str) -> String {
    let text = regex!(r"(?i)\bnumthreads\s*\((?:[^()]|\([^()]*\))*\)").replace_all(text, THREADS);
    let plain_shader = |found: &Captures<'_>| format!("shader(\"{}\")", stage_of(found).name());
    shader_attribute().replace_all(&text, plain_shader).into()
}

fn shader_attribute() -> &'static regex::Regex {
    regex!(r#"(?i)\bshader\s*\(\s*"(\w+)"\s*\)"#)
}

/// The plain stage for a match of [`shader_attribute`].
fn stage_of(found: &Captures<'_>) -> Stage {
    found[1].parse().map_or(Stage::Compute, plain_stage)
}

struct Reducer<'a> {
    text: &'a str,
    wanted: &'a Wanted,
    /// Each stretch that stays, with what is written for it.
    kept: Vec<(Range<usize>, String)>,
}

impl Reducer<'_> {
    fn scope(&mut self, range: Range<usize>, depth: usize) -> Option<()> {
        limits::CODE_NESTING.check(depth).ok()?;
        let mut definitions: Vec<Part<'_>> = Vec::new();
        for parts in outline::declarations(self.text, range)? {
            let range = parts.first()?.start..parts.last()?.range().end;
            let has_subobject = self.wanted.subobjects.range(range.clone()).next().is_some();
            let has_attribute = parts.iter().any(|part| self.has_attribute(part));
            let end = parts.iter().position(|part| part.opens_with('{') || part.text == ";");
            let (head, rest) = parts.split_at(end.unwrap_or(parts.len()));
            let keyword = head.iter().position(|part| SCOPES.contains(&part.text));

            if !has_subobject && let Some(name) = function_name(head) {
                if has_attribute || self.wanted.functions.contains(head[name].text) {
                    let end = rest.first()?;
                    if end.opens_with('{') {
                        if definitions
                            .iter()
                            .any(|earlier| self.are_overloads(earlier, &head[name]))
                        {
                            return None;
                        }
                        definitions.push(head[name]);
                    }
                    self.function(head, name, end)?;
                }
            } else if let Some(keyword) = keyword
                && (has_attribute || has_subobject)
            {
                let body = rest.first().filter(|part| part.opens_with('{'))?;
                self.attributes(&head[..keyword]);
                self.block(&head[keyword..], body, depth)?;
            } else if has_subobject {
                self.kept.push((range.clone(), format!("{}\n", &self.text[range])));
            } else if has_attribute {
                self.variable(head, rest.first()?)?;
            }
        }
        Some(())
    }

    fn has_attribute(&self, part: &Part<'_>) -> bool {
        self.wanted.attributes.range(part.range()).next().is_some()
    }

    /// Without their parameters, these would be one function that is defined twice. A directive
    /// between them suggests that they are alternatives.
    fn are_overloads(&self, first: &Part<'_>, second: &Part<'_>) -> bool {
        let between = &self.text[first.start..second.start];
        first.text == second.text && !regex!(r"(?m)^\s*#\s*(?:el|endif)").is_match(between)
    }

    fn keep(&mut self, part: &Part<'_>, text: String) {
        self.kept.push((part.range(), text));
    }

    /// Keeps what the signature depends on, of all that comes before a declaration's name.
    fn attributes(&mut self, parts: &[Part<'_>]) {
        for (index, part) in parts.iter().enumerate() {
            let names_stage = part.opens_with('[') && shader_attribute().is_match(part.text);
            if self.has_attribute(part) || names_stage {
                let next = parts.get(index + 1);
                let arguments = next.filter(|next| part.is_word() && next.opens_with('('));
                let range = part.start..arguments.unwrap_or(part).range().end;
                self.kept.push((range.clone(), format!("{}\n", &self.text[range])));
            } else if SPECIFIERS.contains(&part.text) {
                self.keep(part, format!("{} ", part.text));
            }
        }
    }

    /// Keeps a stub of a function. `name` is an index into `head`, and `end` is the body or the semicolon.
    fn function(&mut self, head: &[Part<'_>], name: usize, end: &Part<'_>) -> Option<()> {
        let return_type = head[..name].last()?;
        let name = head[name];
        let has_macro = head.iter().any(|part| part.is_word() && self.has_attribute(part));
        let is_in_parameters =
            head.iter().any(|part| part.opens_with('(') && self.has_attribute(part));
        // A macro may hold more of the function than its attributes, or the whole of another.
        let is_entangled = return_type.opens_with('(')
            || (has_macro && !self.wanted.functions.contains(name.text))
            || [return_type, &name, end].iter().any(|part| self.has_attribute(part));
        if is_in_parameters || is_entangled {
            return None;
        }

        let first = self.kept.len();
        self.attributes(head);
        let names_threads = |text: &str| text.to_lowercase().contains("numthreads");
        let mut stages = head.iter().filter_map(|part| shader_attribute().captures(part.text));
        let needs_threads = self.wanted.stage == Some(Stage::Compute)
            || stages.any(|found| stage_of(&found) == Stage::Compute)
            || head.iter().any(|part| part.opens_with('[') && names_threads(part.text));
        let has_threads = self.kept[first..].iter().any(|(_, text)| names_threads(text));

        let mut stub = format!("void {}()", name.text);
        stub += if end.opens_with('{') { " {}\n" } else { ";\n" };
        if needs_threads && !has_threads {
            // No attribute may follow a specifier.
            let specifier = head.iter().find(|part| SPECIFIERS.contains(&part.text));
            let at = specifier.unwrap_or(end).start;
            self.kept.insert(first, (at..at, format!("[{THREADS}]\n")));
        }
        self.keep(end, stub);
        Some(())
    }

    /// A namespace, a struct or a buffer, whose `head` starts with that keyword.
    fn block(&mut self, head: &[Part<'_>], body: &Part<'_>, depth: usize) -> Option<()> {
        let names: Vec<_> = head.iter().map(|part| part.text).take_while(|it| *it != ":").collect();
        let Range { start, end } = body.inside();
        self.kept.push((body.start..start, format!("{} {{\n", names.join(" "))));
        self.scope(start..end, depth + 1)?;
        let closing = if ["struct", "class"].contains(names.first()?) { "};\n" } else { "}\n" };
        self.kept.push((end..end + 1, closing.into()));
        Some(())
    }

    /// Keeps any other declaration as a plain variable. An attribute on one is a mistake to preserve.
    fn variable(&mut self, head: &[Part<'_>], end: &Part<'_>) -> Option<()> {
        if head.iter().chain([end]).any(|part| self.has_attribute(part) && !part.opens_with('[')) {
            return None;
        }
        self.attributes(head);
        self.keep(end, format!("int variable{};\n", self.kept.len()));
        Some(())
    }
}

/// The index of the last word with parentheses after it, short of any semantic or initializer.
fn function_name(head: &[Part<'_>]) -> Option<usize> {
    let end = head.iter().position(|part| [":", "="].contains(&part.text)).unwrap_or(head.len());
    head[..end].windows(2).rposition(|pair| pair[0].is_word() && pair[1].opens_with('('))
}
