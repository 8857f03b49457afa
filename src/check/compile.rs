//! One signature to DXC's blob, for `rootsig compile`.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};

use super::accept::{Denied, Policy};
use super::finding::Checked;
use super::formats::{Format, Printer};
use super::report::Reporter;
use super::rules::Rule;
use super::signature;
use super::tree::{Signature, Tree, Usage};
use crate::hlsl::invocation::{Compilation, Flags};
use crate::hlsl::problem::ProblemKind;
use crate::hlsl::source::SourceFile;
use crate::support::files;
use crate::support::progress::Silent;
use crate::{Compiler, Request, Status};

/// Where the signature to compile is.
pub enum Source<'a> {
    /// A shader with one signature, or with flags that pick one.
    Shader(&'a Path, Flags),
    /// A signature that is in no shader.
    Text(Request),
}

/// `None` after printing the errors that dxc would stop at. Fails if `output`, where the result is
/// to go, is one of the files that it reads.
pub fn compile(
    errors: &mut dyn Write,
    source: Source<'_>,
    dxc: Compiler,
    output: Option<&Path>,
) -> Result<Option<Vec<u8>>> {
    let compilers = [dxc];
    // Without one of its includes, a shader may well give another signature than it does in a build.
    let policy =
        Policy { allowed: &[], denied: &[Denied::Rule(Rule::MissingInclude)], baseline: None };
    let mut unused = std::io::sink();
    let printer = Printer::new(errors, &mut unused, Format::Human);
    let mut reporter = Reporter::new(&compilers, policy, printer);
    let request = match source {
        Source::Text(request) => {
            let file = SourceFile::in_memory("<text>", request.source.clone());
            let signature = Signature::bare(&file, request.clone(), &compilers);
            let checked = signature::check(&signature, &Usage::default(), &compilers);
            reporter.signature(Checked { portable: None, ..checked });
            request
        }
        Source::Shader(path, flags) => {
            let compilation = [Compilation { path: path.into(), flags }];
            let mut tree = Tree::read(&compilation, &compilers, &Silent);
            tree.failures.pop().map_or(Ok(()), Err)?;
            if let Some(output) = output {
                ensure_not_read(output, &tree)?;
            }
            if names_a_subobject(&compilation[0].flags, &tree) {
                let of_entry_point = [ProblemKind::NotFound, ProblemKind::MissingEntryPoint];
                tree.problems.retain(|(problem, _), _| !of_entry_point.contains(&problem.kind));
            }
            reporter.tree(&tree);
            if reporter.summary.errors > 0 {
                return Ok(None);
            }
            choose(&tree, &compilation[0], dxc)?
        }
    };
    let outcome = dxc.run(&request);
    ensure!(
        outcome.status != Status::Unsupported,
        "{dxc} cannot compile for version {}",
        request.version
    );
    Ok(outcome.blob)
}

fn ensure_not_read(output: &Path, tree: &Tree) -> Result<()> {
    let distinct = tree.files.iter().try_for_each(|it| files::ensure_distinct(output, it.path()));
    distinct
        .map_err(|_| anyhow!("{} is an input, so -o must name another file", files::shown(output)))
}

/// Unlike dxc's, this `-E` may pick a subobject.
fn names_a_subobject(flags: &Flags, tree: &Tree) -> bool {
    tree.signatures.iter().any(|(signature, usage)| {
        signature.readings.iter().any(|reading| reading.is_subobject) && is_named(usage, flags)
    })
}

fn is_named(usage: &Usage, flags: &Flags) -> bool {
    usage.uses.iter().any(|it| Some(&it.name) == flags.entry.as_ref())
}

/// The signature that `-E` names, or else the only one.
fn choose(
    tree: &Tree,
    Compilation { path, flags }: &Compilation,
    dxc: Compiler,
) -> Result<Request> {
    let mut candidates: Vec<_> =
        tree.signatures.iter().filter(|(it, _)| it.readings.is_used_by_dxc()).collect();
    if candidates.iter().any(|(_, usage)| is_named(usage, flags)) {
        candidates.retain(|(_, usage)| is_named(usage, flags));
    }
    let (path, request) = (files::shown(path), |it: &Signature| it.readings.get(dxc)?.request());
    match candidates[..] {
        [(signature, _)] if let Some(request) = request(signature) => Ok(request),
        [] | [_] if flags.targets_spirv => {
            bail!("{path}: DXC compiles no root signature for SPIR-V, so leave out -spirv")
        }
        [] | [_] => bail!("{path}: no signature was found; a macro needs -T rootsig_1_1 -E NAME"),
        _ => {
            let uses = candidates.iter().filter_map(|(_, usage)| usage.uses.first());
            let names: Vec<_> = uses.map(|first| first.name.as_str()).collect();
            bail!("{path}: there are several signatures, so pick one with -E: {}", names.join(", "))
        }
    }
}
