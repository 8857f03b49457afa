//! One signature from text or a shader: to its blob for `rootsig compile`, or for `rootsig diff`.

use std::io::Write;
use std::path::Path;
use std::slice;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};

use crate::check::findings::{CheckedSignature, signature};
use crate::check::formats::summary::Summary;
use crate::check::formats::{Format, Printer};
use crate::check::inputs::signature_source::SignatureSource;
use crate::check::inputs::tree::{SignatureUsage, Tree};
use crate::check::report::Reporter;
use crate::check::report::policy::Policy;
use crate::check::rules::{Denied, Rule};
use crate::hlsl::invocation::{Compilation, Flags};
use crate::hlsl::problem::ShaderProblemKind;
use crate::hlsl::source::SourceFile;
use crate::support::files;
use crate::support::progress::Silent;
use crate::{Compiler, Context, Family, Request, Status};

/// A signature that breaks one of these rules cannot be used as it is, but it can be serialized.
const RULES_OF_USE: [Rule; 19] = [
    Rule::TooLarge,
    Rule::LocalTooLarge,
    Rule::LocalVisibility,
    Rule::LocalRootFlags,
    Rule::SamplerFlagsConflict,
    Rule::UnboundResource,
    Rule::TypedOnRootDescriptor,
    Rule::CounterOnRootDescriptor,
    Rule::DeniedStage,
    Rule::OverlappingResources,
    Rule::WrongRegisterClass,
    Rule::HeapWithoutFlag,
    Rule::RootConstantsOverrun,
    Rule::RootConstantsIndexed,
    Rule::InputLayoutWithoutFlag,
    Rule::LocalOverlapsGlobal,
    Rule::LocalSamplerConflict,
    Rule::UnassignedRegister,
    Rule::ConflictingAssociation,
];

/// Where the signature to compile is.
pub enum Source<'a> {
    /// A shader with one signature, or with flags that pick one.
    Shader(&'a Path, &'a Flags),
    /// A signature that is in no shader.
    Text(Request),
}

/// Returns the signature's blob, or `None` after printing the errors that the compiler would stop
/// at. Fails if `output`, where the blob is to go, is one of the input files.
pub fn compile(
    errors: &mut dyn Write,
    source: Source<'_>,
    compiler: Compiler,
    output: Option<&Path>,
) -> Result<Option<Vec<u8>>> {
    let reader = SignatureReader { errors, compiler, purpose: Purpose::Compile };
    let request = match source {
        Source::Text(request) => {
            reader.text(&SourceFile::in_memory("<text>", request.source.clone()), &request);
            request
        }
        Source::Shader(path, flags) => match reader.shader(path, flags.clone(), output)? {
            Some(request) => request,
            None => return Ok(None),
        },
    };
    let outcome = compiler.run(&request);
    let lacks = if request.context == Context::Local && compiler.family() == Family::Clang {
        "a local signature".into()
    } else {
        format!("for version {}", request.version)
    };
    ensure!(outcome.status != Status::Unsupported, "{compiler} cannot compile {lacks}");
    Ok(outcome.serialized().map(Into::into))
}

/// Finds the one signature that a command works on, and prints what is wrong with it.
pub(super) struct SignatureReader<'a> {
    pub errors: &'a mut dyn Write,
    pub compiler: Compiler,
    pub purpose: Purpose<'a>,
}

#[derive(Clone, Copy)]
pub(super) enum Purpose<'a> {
    Compile,
    /// A signature can be compared even if it is too large, or does not suit its shader.
    Diff {
        /// The flag that picks among a shader's signatures.
        entry_flag: &'a str,
    },
}

impl<'a> SignatureReader<'a> {
    pub fn text(self, file: &Arc<SourceFile>, request: &Request) {
        let compilers = [self.compiler];
        let signature = SignatureSource::bare(file, request.clone(), &compilers);
        let checked = signature::check(&signature, &SignatureUsage::default(), &compilers);
        self.report(|reporter| reporter.signature(CheckedSignature { portable: None, ..checked }));
    }

    /// `None` if the shader has errors. Fails if it reads `output`.
    pub fn shader(
        self,
        path: &Path,
        flags: Flags,
        output: Option<&Path>,
    ) -> Result<Option<Request>> {
        let compiler = self.compiler;
        let purpose = self.purpose;
        let compilation = Compilation { path: path.into(), flags };
        let mut tree =
            Tree::read(slice::from_ref(&compilation), &[compiler], &Default::default(), &Silent);
        if let Some(failure) = tree.failures.pop() {
            return Err(failure);
        }
        if let Some(output) = output
            && tree.files.iter().any(|it| files::ensure_distinct(output, it.path()).is_err())
        {
            bail!("{} is an input, so -o must name another file", files::shown(output));
        }
        // dxc's -E must name a function, but here it may also pick a subobject.
        let mut named = tree.signatures.iter().filter(|(_, it)| is_named(it, &compilation.flags));
        if named.any(|(source, _)| source.readings.iter().any(|reading| reading.is_subobject)) {
            tree.problems
                .retain(|(it, _), _| !matches!(it.kind, ShaderProblemKind::NotAnEntryPoint { .. }));
        }
        if let Purpose::Diff { .. } = purpose {
            tree.entry_points.clear();
        }
        if self.report(|reporter| reporter.tree(&tree)).errors > 0 {
            return Ok(None);
        }
        choose(&tree, &compilation, compiler, purpose).map(Some)
    }

    fn report(self, report: impl FnOnce(&mut Reporter<'_>)) -> Summary {
        let allowed: &[_] = match self.purpose {
            Purpose::Compile => &[],
            Purpose::Diff { .. } => &[Rule::TooLarge, Rule::BackEnd],
        };
        // Without one of its includes, a shader may well give another signature than it does in a build.
        let policy = Policy {
            allowed,
            denied: &[Denied::Rule(Rule::MissingInclude)],
            lowered: &RULES_OF_USE,
            is_strict: false,
            baseline: None,
        };
        let mut unused = std::io::sink();
        let printer = Printer::new(self.errors, &mut unused, Format::Human);
        let mut reporter = Reporter::new(slice::from_ref(&self.compiler), policy, printer);
        report(&mut reporter);
        reporter.summary
    }
}

fn is_named(usage: &SignatureUsage, flags: &Flags) -> bool {
    usage.uses.iter().any(|it| Some(&it.name) == flags.entry.as_ref())
}

/// The signature that `-E` names, or else the only one.
fn choose(
    tree: &Tree,
    Compilation { path, flags }: &Compilation,
    compiler: Compiler,
    purpose: Purpose<'_>,
) -> Result<Request> {
    let is_used = |source: &SignatureSource| {
        source.readings.get(compiler).is_some_and(|reading| reading.is_used)
    };
    let mut candidates: Vec<_> = tree.signatures.iter().filter(|(it, _)| is_used(it)).collect();
    if candidates.iter().any(|(_, usage)| is_named(usage, flags)) {
        candidates.retain(|(_, usage)| is_named(usage, flags));
    }
    let (entry_flag, wanted) = match purpose {
        Purpose::Compile => ("-E", None),
        Purpose::Diff { entry_flag } => (entry_flag, flags.entry.as_deref()),
    };
    // `diff` must not fall back on a subobject when the named entry point has no signature, or any
    // two such entry points would compare equal.
    candidates.retain(|(source, usage)| {
        wanted.is_none()
            || is_named(usage, flags)
            || !source.readings.iter().any(|reading| reading.is_subobject)
    });
    let path = files::shown(path);
    let request = |it: &SignatureSource| it.readings.get(compiler)?.request();
    match candidates[..] {
        [(signature, _)] if let Some(request) = request(signature) => Ok(request),
        [] | [_] if flags.targets_spirv => {
            bail!("{path}: DXC compiles no root signature for SPIR-V, so leave out -spirv")
        }
        [] | [_] if let Some(name) = wanted => bail!("{path}: no signature was found for `{name}`"),
        [] | [_] => bail!("{path}: no signature was found; a macro needs -T rootsig_1_1 -E NAME"),
        _ => {
            let uses = candidates.iter().filter_map(|(_, usage)| usage.uses.first());
            let names: Vec<_> = uses.map(|first| first.name.as_str()).collect();
            bail!(
                "{path}: there are several signatures, so pick one with {entry_flag}: {}",
                names.join(", ")
            )
        }
    }
}
