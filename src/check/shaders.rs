//! Checks trees of shaders. A signature that many of them share is checked and reported once.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use anyhow::{Result, anyhow};
use walkdir::WalkDir;

use super::fix::Rewrite;
use super::pairing::{self, Readings};
use super::{Checked, Finding, Kind, Use};
use crate::divergence::Cause;
use crate::hlsl::flags::{Compilation, Flags, SHADER_EXTENSIONS};
use crate::hlsl::host::{self, Owner, Reading};
use crate::hlsl::preprocessor::{Problem, ProblemKind};
use crate::hlsl::shader::Shader;
use crate::hlsl::sources::{Place, Sources};
use crate::support::files;
use crate::{Compiler, Family};

/// The file itself, or each shader under the folder.
pub fn find(path: &Path, flags: &Flags) -> Vec<Result<Compilation>> {
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    let shader = |found: walkdir::Result<walkdir::DirEntry>| match found {
        Ok(found) => {
            let is_shader = found.file_type().is_file()
                && files::has_extension(found.path(), &SHADER_EXTENSIONS);
            let is_named = found.depth() == 0 && !found.file_type().is_dir();
            (is_shader || is_named)
                .then(|| Ok(Compilation { path: found.into_path(), flags: flags.clone() }))
        }
        // A link back to a folder that is being walked leads to nothing new.
        Err(error) if error.loop_ancestor().is_some() => None,
        Err(error) => {
            let cause = error.io_error().map_or(error.to_string(), ToString::to_string);
            Some(Err(anyhow!("{}: {cause}", files::shown(error.path().unwrap_or(path)))))
        }
    };
    walk.filter_entry(|it| it.depth() == 0 || it.file_name() != ".git").filter_map(shader).collect()
}

/// The causes of divergence in a shader that is not on disk.
pub fn causes(shader: &Shader, dxc: Compiler) -> Vec<Cause> {
    let mut tree = Tree::default();
    let file = tree.sources.add_text("in.hlsl", shader.text.clone());
    tree.check_shader(file, &shader.flags, &[dxc, Family::Clang.newest()]);
    let findings = tree.signatures.iter().flat_map(|checked| &checked.findings);
    findings
        .filter_map(|it| if let Kind::Divergence(cause) = it.kind { Some(cause) } else { None })
        .collect()
}

#[derive(Default)]
pub struct Tree {
    pub sources: Sources,
    pub signatures: Vec<Checked>,
    pub rewrites: Vec<Rewrite>,
    /// Findings outside any signature.
    pub problems: Vec<Finding>,
    /// Shaders that could not be read to the end.
    pub failures: Vec<anyhow::Error>,
    shaders: HashSet<u32>,
    known_problems: HashSet<Problem>,
    /// Each signature's index, by what the compilers read and where that was written.
    known: HashMap<Vec<(Compiler, Reading)>, usize>,
    known_uses: HashSet<(usize, Place)>,
}

impl Tree {
    pub fn check<'a>(
        compilations: impl IntoIterator<Item = &'a Compilation>,
        compilers: &[Compiler],
    ) -> Self {
        let mut tree = Self::default();
        for Compilation { path, flags } in compilations {
            match tree.sources.load(path) {
                Ok(file) => tree.check_shader(file, flags, compilers),
                Err(error) => tree.failures.push(error),
            }
        }
        tree.drop_echoes();
        tree
    }

    pub fn shaders(&self) -> usize {
        self.shaders.len()
    }

    fn check_shader(&mut self, file: u32, flags: &Flags, compilers: &[Compiler]) {
        self.shaders.insert(file);
        let (mut signatures, mut by_owner) =
            (Vec::<Readings>::new(), HashMap::<Owner, usize>::new());
        let mut not_found = Vec::new();
        for &compiler in compilers {
            let (readings, mut problems) = host::read(&mut self.sources, file, compiler, flags);
            not_found.extend(problems.extract_if(.., |it| it.kind == ProblemKind::NotFound));
            let is_cut_short = problems.iter().any(|it| it.kind == ProblemKind::Fatal);
            problems.into_iter().for_each(|problem| self.add_problem(problem, file));
            if is_cut_short {
                return;
            }
            for reading in readings {
                let mut index = *by_owner.entry(reading.owner.clone()).or_insert(signatures.len());
                // Functions of one name in different scopes have the same owner.
                if signatures.get(index).is_none_or(|it| it.contains_key(&compiler)) {
                    index = signatures.len();
                    signatures.push(Readings::new());
                }
                signatures[index].insert(compiler, reading);
            }
        }
        // What only one compiler lacks shows as a divergence, if it matters.
        for problem in &not_found {
            if not_found.iter().filter(|it| *it == problem).count() == compilers.len() {
                self.add_problem(problem.clone(), file);
            }
        }
        signatures.into_iter().for_each(|readings| self.add_signature(readings, compilers));
    }

    fn add_problem(&mut self, problem: Problem, shader: u32) {
        if !self.known_problems.insert(problem.clone()) {
            return;
        }
        let location = pairing::locate_word(&self.sources, problem.place);
        if problem.kind == ProblemKind::Fatal {
            let shader = files::shown(&self.sources.file(shader).path);
            let reached = if shader == location.file {
                String::new()
            } else {
                format!(" (reached from {shader})")
            };
            self.failures.push(anyhow!(
                "{}:{}: {}{reached}",
                location.file,
                location.line,
                problem.message
            ));
        } else {
            let finding = Finding::new(
                Kind::Problem,
                problem.kind.name(),
                problem.kind.severity(),
                problem.message,
            );
            self.problems.push(Finding { location: Some(location), ..finding });
        }
    }

    fn add_signature(&mut self, readings: Readings, compilers: &[Compiler]) {
        let Some(first) = readings.values().next() else { return };
        let is_compiled =
            readings.iter().any(|(compiler, it)| compiler.family() == Family::Dxc && it.is_used);
        let mut identity: Vec<_> =
            readings.iter().map(|(compiler, it)| (*compiler, it.anonymous())).collect();
        let index = self.known.get(&identity).copied().unwrap_or_else(|| {
            let (checked, rewrite) = pairing::check(&self.sources, &readings, compilers);
            // What is wrong at one use is not wrong at another.
            if checked.has_finding_at(first.site, &self.sources) {
                identity = readings.iter().map(|(compiler, it)| (*compiler, it.clone())).collect();
            }
            *self.known.entry(identity).or_insert_with(|| {
                self.signatures.push(checked);
                self.rewrites.push(rewrite);
                self.signatures.len() - 1
            })
        });
        if self.known_uses.insert((index, first.site)) {
            let location = pairing::locate_word(&self.sources, first.site);
            self.signatures[index].uses.push(Use {
                name: first.owner.name.clone(),
                location,
                is_compiled,
            });
        }
    }

    /// With `-E`, clang also checks every other function of a file. Where that found nothing and
    /// the signature is listed for an entry point anyway, it is not listed again.
    fn drop_echoes(&mut self) {
        let identity = |it: &Checked| {
            (
                it.location.as_ref().map(|it| (it.file.clone(), it.line, it.column)),
                it.requests.values().flatten().last().cloned(),
            )
        };
        let is_compiled = |it: &Checked| it.uses.iter().any(|it| it.is_compiled);
        let compiled: HashSet<_> =
            self.signatures.iter().filter(|it| is_compiled(it)).map(identity).collect();
        self.signatures.retain(|it| {
            is_compiled(it) || !it.findings.is_empty() || !compiled.contains(&identity(it))
        });
    }
}

impl Checked {
    fn has_finding_at(&self, site: Place, sources: &Sources) -> bool {
        let site = pairing::locate_word(sources, site);
        self.findings.iter().any(|finding| finding.location.as_ref() == Some(&site))
    }
}
