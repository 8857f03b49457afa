//! Gathers the tests into a few files for each topic, and one or two for each bug.
//!
//! For clang, signatures share one compilation, each on a function of its own. Whole shaders cannot,
//! and DXC stops at its first error. So each of those is a section under `#ifdef`, with its own commands.

use std::collections::{BTreeMap, HashMap, HashSet};

use indexmap::IndexMap;
use regex::regex;

use super::filecheck;
use super::focus::Focus;
use super::goal::Plan;
use super::ir_checks::{self, SignatureMetadata};
use super::lit::{self, Columns, NO_DIAGNOSTICS};
use super::stem::Stems;
use super::test_file::{TestFile, comments, paragraphs};
use crate::harness::subjects::BuildKind;
use crate::hlsl::input::Input;
use crate::hlsl::invocation::clang_version_flag;
use crate::hlsl::shader::{Headers, Shader};
use crate::hlsl::wrapper::clang_literal;
use crate::signature::Version;
use crate::{Family, Status};

/// The tests so far, by the path of their file without its suffix.
#[derive(Default)]
pub struct Groups {
    files: BTreeMap<String, IndexMap<FileKind, Vec<GroupedTest>>>,
    /// The identifiers that are taken in each topic's or bug's files.
    names: HashMap<String, HashSet<String>>,
    /// The path, the version and the text of each signature that is on a function.
    signatures: HashSet<(String, Version, String)>,
}

/// What the tests in one file have in common.
#[derive(PartialEq, Eq, Hash)]
enum FileKind {
    /// Signatures on functions that are compiled together. `header` has the commands and the conditions.
    Functions { header: String, version: Version },
    /// Sections under `#ifdef` that share these conditions.
    Sections(String),
    /// The name of a shader whose conditionals do not nest, so that no `#ifdef` can hold it.
    Alone(String),
}

struct GroupedTest {
    /// The name of the test's function, or of its section's macro and FileCheck prefix.
    name: String,
    test: TestFile,
    ir: Option<SignatureMetadata>,
}

impl Groups {
    /// Fails with the reason if the case cannot be a test.
    pub fn add(
        &mut self,
        case_name: &str,
        plan: &Plan<'_>,
        stems: &Stems<'_>,
    ) -> Result<(), String> {
        let (topic, leaf) = case_name.split_once('/').unwrap_or(("cases", case_name));
        let stem = match &plan.shortfall {
            Some(shortfall) if shortfall.bugs.is_empty() => stems.of_topic(topic) + "-differences",
            Some(shortfall) => stems.of_bugs(&shortfall.bugs),
            None => {
                plan.ensure_lasting()?;
                stems.of_topic(topic)
            }
        };
        let name = self.identifier(&stem, leaf);
        let focus = Focus::of(&plan.loaded.case, plan.release);
        let (kind, member) = match plan.release.family() {
            Family::Clang => for_clang(name, plan, focus)?,
            Family::Dxc => section(name, filecheck::test(plan, &focus)?),
        };
        let path = match (plan.release.family(), plan.compiles()) {
            (Family::Clang, true) => format!("CodeGenHLSL/RootSignature/{stem}"),
            (Family::Clang, false) => format!("SemaHLSL/RootSignature/{stem}"),
            (Family::Dxc, false) if plan.shortfall.is_none() => format!("{stem}-errors"),
            (Family::Dxc, _) => stem,
        };
        // clang reads a text only once, so it would say nothing of a second function with the same one.
        if let FileKind::Functions { version, .. } = kind {
            let text = plan.loaded.case.input.text();
            if !self.signatures.insert((path.clone(), version, text.into())) {
                return Err("another case in its file has the same signature".into());
            }
        }
        self.files.entry(path).or_default().entry(kind).or_default().push(member);
        Ok(())
    }

    /// Takes an unused name for a test. It is in lower case, since
    /// FileCheck takes a prefix that ends in `_EMPTY` for a mistake.
    fn identifier(&mut self, stem: &str, leaf: &str) -> String {
        let base =
            format!("test_{}", regex!("[^a-z0-9]+").replace_all(&leaf.to_ascii_lowercase(), "_"));
        let taken = self.names.entry(stem.into()).or_default();
        let mut name = base.clone();
        let mut number = 1;
        while !taken.insert(name.clone()) {
            number += 1;
            name = format!("{base}_{number}");
        }
        name
    }

    /// Each file's path and text.
    pub fn into_files(self) -> BTreeMap<String, String> {
        let mut files = BTreeMap::new();
        for (stem, kinds) in self.files {
            let is_whole_bug = stem.starts_with("bug-") && kinds.len() == 1;
            for (kind, members) in kinds {
                let suffix = if is_whole_bug { String::new() } else { suffix(&kind, &members[0]) };
                let text = match kind {
                    FileKind::Functions { header, .. } => functions(header, members),
                    FileKind::Sections(conditions) => sections(conditions, members),
                    FileKind::Alone(_) => members[0].test.render(),
                };
                let mut path = format!("{stem}{suffix}.hlsl");
                let mut number = 1;
                while files.contains_key(&path) {
                    number += 1;
                    path = format!("{stem}{suffix}-{number}.hlsl");
                }
                files.insert(path, text);
            }
        }
        files
    }
}

fn for_clang(
    name: String,
    plan: &Plan<'_>,
    focus: Focus,
) -> Result<(FileKind, GroupedTest), String> {
    let mut test = TestFile::new(plan)?;
    let outcome = &plan.record.outcome;
    let request = match &plan.loaded.case.input {
        Input::Signature(request)
            if outcome.status != Status::Unsupported && !plan.record.is_undecoded() =>
        {
            Some(request)
        }
        _ => None,
    };
    if let Some(request) = request {
        let entry_point =
            if plan.compiles() { "[shader(\"compute\")] [numthreads(1, 1, 1)]\n" } else { "" };
        test.shader = format!(
            "[RootSignature({})]\n{entry_point}void {name}() {{}}",
            printable_literal(&request.source)
        );
        test.arguments = "-triple dxil-pc-shadermodel6.3-library".into();
        if request.version != Version::default() {
            test.arguments += &format!(" {}", clang_version_flag(request.version));
        }
    }
    lit::add_checks(&mut test, plan, Columns::Ignored)?;
    mark_for_clang(&mut test, plan);
    let Some(request) = request else {
        lit::add_ir_checks(&mut test, plan, focus)?;
        return Ok(section(name, test));
    };
    test.before_shader.retain(|line| line != NO_DIAGNOSTICS);
    let ir = if plan.compiles() { Some(lit::ir_entry(plan, Some(&name), focus)?) } else { None };
    Ok((
        FileKind::Functions { header: test.header(), version: request.version },
        GroupedTest { name, test, ir },
    ))
}

/// A known failure is `XFAIL`, so that lit says when it is fixed. A hang needs a time limit for that.
fn mark_for_clang(test: &mut TestFile, plan: &Plan<'_>) {
    let outcome = &plan.record.outcome;
    let fails_assertion = plan.loaded.case.excuse(Some(BuildKind::ClangWithAssertions)).is_some();
    let Some(shortfall) = &plan.shortfall else {
        if fails_assertion {
            test.condition("UNSUPPORTED: asserts", "FIXME: These fail an assertion.");
        }
        return;
    };
    // A read outside a buffer gives the right error, unless an assertion catches it.
    let is_hidden = outcome.undefined && outcome.status == Status::Rejected && !plan.compiles();
    test.condition(
        if is_hidden { "XFAIL: asserts" } else { "XFAIL: *" },
        &format!("FIXME: {}", shortfall.reason),
    );
    if outcome.status == Status::Hung {
        for run in &mut test.runs {
            *run = run.replace("%clang_cc1", "timeout 5 %clang_cc1");
        }
        test.condition(
            "UNSUPPORTED: system-windows, system-darwin",
            "Remove `timeout`, and the line below, with the fix.",
        );
    }
}

/// The source as a string literal with universal character names, so that the file has no control character.
fn printable_literal(source: &str) -> String {
    let spell = |character: char| match u32::from(character) {
        0x20..=0x7e => character.to_string(),
        code @ ..=0xffff => format!("\\u{code:04x}"),
        code => format!("\\U{code:08x}"),
    };
    clang_literal(source).chars().map(spell).collect()
}

fn functions(header: String, mut members: Vec<GroupedTest>) -> String {
    let entries: Vec<_> = members.iter_mut().filter_map(|member| member.ir.take()).collect();
    for (member, lines) in members.iter_mut().zip(ir_checks::of_entries(&entries)) {
        member.test.after_shader = lines;
    }
    let is_quiet = members.iter().all(|member| member.test.before_shader.is_empty());
    let quiet = if is_quiet { comments(&[NO_DIAGNOSTICS.into()]) } else { String::new() };
    paragraphs([header, quiet].into_iter().chain(members.iter().map(|member| member.test.body())))
}

/// Makes a test a section under `#ifdef`, unless its shader would break out of one. To find out, the shader
/// is compiled inside `#if 0`, where it must have no effect.
fn section(name: String, test: TestFile) -> (FileKind, GroupedTest) {
    let skipped = format!("#if 0\n{}\n#endif\n[numthreads(1, 1, 1)] void main() {{}}", test.shader);
    let nests = Shader::new(skipped, Headers::new(), "-T cs_6_0".into()).is_ok_and(|shader| {
        Family::ALL
            .iter()
            .all(|family| shader.compile(family.newest()).outcome.status == Status::Dropped)
    });
    // clang warns of `#elifdef` even where it skips it.
    let nests = nests && !regex!(r"#\s*elifn?def").is_match(&test.shader);
    let kind = if nests {
        FileKind::Sections(comments(&test.conditions))
    } else {
        FileKind::Alone(name.clone())
    };
    (kind, GroupedTest { name, test, ir: None })
}

fn sections(conditions: String, members: Vec<GroupedTest>) -> String {
    let sections = members.into_iter().map(|it| it.test.render_as_section(&it.name));
    paragraphs([conditions].into_iter().chain(sections))
}

/// What tells a file from its topic's others, such as `-1_0`, `-spirv` or `-no-asserts`.
fn suffix(kind: &FileKind, first: &GroupedTest) -> String {
    let start = match kind {
        FileKind::Functions { version, .. } if *version == Version::default() => String::new(),
        FileKind::Functions { version, .. } => format!("-{version}").replace('.', "_"),
        FileKind::Sections(_) => String::new(),
        FileKind::Alone(name) => name.replacen("test", "", 1).replace('_', "-"),
    };
    let feature = |line: &String| match line.split_once(": ")? {
        ("REQUIRES", feature) => Some(format!("-{feature}")),
        ("UNSUPPORTED", features) if features.starts_with("true") => Some("-disabled".into()),
        ("UNSUPPORTED", features) => Some(format!("-no-{}", features.split(',').next()?)),
        _ => None,
    };
    [start].into_iter().chain(first.test.conditions.iter().filter_map(feature)).collect()
}
