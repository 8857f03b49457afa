//! What a run looked at. An update drops an entry only if the check that made it ran again.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::spacing::single_spaced;
use crate::check::findings::{CheckedSignature, Finding, FindingIdentity};
use crate::check::inputs::Inputs;
use crate::check::inputs::tree::Tree;
use crate::check::rules::Rule;
use crate::hlsl::source::SourceFile;
use crate::support::{files, paths};
use crate::{Family, Outcome};

/// How far the checks of a signature got. Each step needs the one before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum CheckDepth {
    /// The shader was preprocessed.
    Read,
    /// The signature's text was found and parsed.
    Parsed,
    /// Some compiler accepted it.
    Accepted,
    /// Its entry points' resources were compared with it.
    Compared,
}

impl CheckDepth {
    /// How far a run must get to look for findings of this rule.
    pub fn needed_by(rule: Rule) -> Self {
        use Rule::*;
        match rule {
            MissingInclude | NotFound | MissingEntryPoint | IgnoredAttribute | AssumedCondition
            | Preprocessor | StrayString | PartlyReadProject | UnreadCommand | Unresolved
            | NoSignature | NoEntryPoint | NotModelled | NotInLibrary => Self::Read,
            Rejected => Self::Parsed,
            TooLarge | LocalTooLarge | LocalVisibility | LocalRootFlags | SamplerFlagsConflict
            | Unexplained | UncheckedResources | Unsupported | Divergence(_) => Self::Accepted,
            // The rules on resources. For any other, this errs toward keeping an entry.
            _ => Self::Compared,
        }
    }
}

#[derive(Default)]
pub struct Coverage {
    /// The shaders that were read, and the names of bare texts.
    pub inputs: BTreeSet<String>,
    partly_read: BTreeSet<String>,
    /// Every file that was read.
    files: BTreeSet<String>,
    /// The folders that were searched for shaders.
    folders: Vec<PathBuf>,
    /// The run had a file of command lines, which is taken to be the whole build.
    pub has_commands: bool,
    /// For each shader or file of bare texts, the least step that one of its signatures reached.
    stopped_at: HashMap<String, CheckDepth>,
    /// Each shader with the text of each signature whose checks all ran in it.
    completed: HashSet<(String, Arc<str>)>,
}

fn name(file: &Arc<SourceFile>) -> String {
    files::relative(file.path())
}

impl Coverage {
    pub fn add_tree(&mut self, inputs: &Inputs, tree: &Tree) {
        let folders = inputs.paths.iter().filter(|path| path.is_dir());
        self.inputs.extend(tree.shaders.iter().map(name));
        self.partly_read.extend(tree.partly_read.iter().map(name));
        self.files.extend(tree.files.iter().map(name));
        self.folders.extend(folders.map(|it| files::relative(&paths::normalized(it)).into()));
        self.has_commands = !inputs.commands.is_empty();
    }

    /// Notes that a signature which is in no shader, such as that of `-e`, was read.
    pub fn add_input(&mut self, path: &Path) {
        self.inputs.insert(files::relative(path));
        self.files.insert(files::relative(path));
    }

    /// A problem such as a missing include or an ignored attribute may hide any signature.
    pub fn add_problem(&mut self, finding: &Finding) {
        if finding.rule != Rule::AssumedCondition
            && !matches!(finding.about, FindingIdentity::Name(_))
        {
            for shader in finding.shaders.iter() {
                self.stop(name(shader), CheckDepth::Read);
            }
        }
    }

    pub fn add_signature(&mut self, checked: &CheckedSignature) {
        let accepts =
            |outcome: &Option<Outcome>| outcome.iter().any(|outcome| outcome.signature.is_some());
        let is_accepted = checked.outcomes.values().any(accepts);
        let dxc_gives_none = checked.requests.iter().any(|(compiler, request)| {
            compiler.family() == Family::Dxc
                && request.is_some()
                && !accepts(&checked.outcomes[compiler])
        });
        let step = if checked.is_unresolved {
            CheckDepth::Read
        } else if !is_accepted {
            CheckDepth::Parsed
        } else if dxc_gives_none {
            CheckDepth::Accepted
        } else {
            CheckDepth::Compared
        };
        let mut steps: HashMap<_, _> = checked.shaders.iter().map(|it| (name(it), step)).collect();
        if checked.uses.is_empty() {
            steps.insert(name(&checked.start.file), step);
        }
        for compared in &checked.entry_points {
            let own =
                if compared.unchecked.is_none() { step } else { step.min(CheckDepth::Accepted) };
            for shader in compared.shaders.iter() {
                steps.entry(name(shader)).and_modify(|it| *it = own.min(*it)).or_insert(own);
            }
        }
        let text: Option<Arc<str>> =
            checked.requests.values().flatten().next().map(|it| single_spaced(&it.source).into());
        for (shader, step) in steps {
            match &text {
                Some(text) if step == CheckDepth::Compared && !checked.entry_points.is_empty() => {
                    self.completed.insert((shader, Arc::clone(text)));
                }
                _ => self.stop(shader, step),
            }
        }
    }

    fn stop(&mut self, shader: String, step: CheckDepth) {
        self.stopped_at.entry(shader).and_modify(|it| *it = step.min(*it)).or_insert(step);
    }

    /// Whether the checks of `signature` in `shader` got as far as `step`. If no signature has that
    /// text now, it may have become any of the others, as after a typo, so they all must have.
    pub fn has_reached(&self, step: CheckDepth, shader: &str, signature: Option<&str>) -> bool {
        self.stopped_at.get(shader).is_none_or(|stopped_at| *stopped_at >= step)
            || signature.is_some_and(|text| {
                self.completed.contains(&(shader.into(), single_spaced(text).into()))
            })
    }

    fn has_searched(&self, file: &str) -> bool {
        self.folders.iter().any(|folder| {
            Path::new(file).starts_with(folder)
                && Path::new(file).is_absolute() == folder.is_absolute()
        })
    }

    /// Whether the run would have seen a finding in `file`, had `shader` still had it. A missing
    /// include may have defined any macro, so a shader that lacks one shows nothing.
    pub fn has_read(&self, shader: &str, file: &str) -> bool {
        self.inputs.contains(shader)
            && !self.partly_read.contains(shader)
            && (self.files.contains(file) || !Path::new(file).exists())
    }

    /// Whether the run is taken to have had every shader that includes `file`: it is a shader itself,
    /// or is in a folder that was searched.
    pub fn has_listed_all_users(&self, file: &str) -> bool {
        self.inputs.contains(file) || (self.has_searched(file) && self.files.contains(file))
    }

    /// Whether the run had every shader that includes `file`, and checked each as far as `step`.
    pub fn has_checked_all_users(&self, file: &str, step: CheckDepth) -> bool {
        let is_checked = |shader: &str| {
            !self.partly_read.contains(shader) && self.has_reached(step, shader, None)
        };
        if self.inputs.contains(file) {
            is_checked(file)
        } else {
            self.has_listed_all_users(file) && self.stopped_at.keys().all(|it| is_checked(it))
        }
    }

    /// The baseline may have been written from another working folder, so a path that leads nowhere
    /// from here may still exist. It counts as deleted only if no likely folder has it.
    pub fn is_deleted(&self, shader: &str, baseline: &Path) -> bool {
        if self.inputs.contains(shader) || !self.has_searched(shader) {
            return false;
        }
        let (Ok(here), Ok(baseline)) = (std::env::current_dir(), std::path::absolute(baseline))
        else {
            return false;
        };
        let baseline = paths::normalized(&baseline);
        baseline.starts_with(here)
            && !baseline.ancestors().any(|folder| folder.join(shader).exists())
            && !self.inputs.iter().any(|input| Path::new(input).ends_with(shader))
    }
}
