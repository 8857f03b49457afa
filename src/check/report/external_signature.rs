//! The inputs whose signature is not in a shader's source: binary files, and `--signature`.

use std::path::Path;

use anyhow::{Result, bail, ensure};

use crate::check::findings::{Checked, Finding, signature};
use crate::check::inputs::binary_input::{self, Binary, SignatureInput};
use crate::check::inputs::tree::{EntryPoints, ShaderSet, SignatureSource, Usage};
use crate::check::report::Reporter;
use crate::check::rules::Rule;
use crate::hlsl::compare::Use;
use crate::hlsl::invocation::Flags;
use crate::hlsl::source::{Location, SourceFile};
use crate::signature::Version;
use crate::support::{files, limits};
use crate::{Compiler, Family, Request, dxc};

/// The signature of `--signature`.
pub struct ExternalSignature {
    decoded: SignatureInput,
    is_text: bool,
}

impl ExternalSignature {
    pub fn read(path: &Path, flags: &Flags) -> Result<Self> {
        if !binary_input::is_binary(path) {
            let (file, text) = SourceFile::open(path)?;
            limits::SIGNATURE.check(text.len())?;
            let source = on_one_line(&text);
            ensure!(
                !source.contains(['"', '#']),
                "{}: --signature takes a signature's text without quotes or macros; `rootsig compile` makes a container from HLSL",
                files::shown(path)
            );
            let request = Request {
                version: flags.forced_version.unwrap_or_default(),
                ..Request::new(source)
            };
            let decoded = SignatureInput { file, request, from_blob: None, name: None };
            return Ok(Self { decoded, is_text: true });
        }
        match <[_; 1]>::try_from(Binary::read(path)?.signatures) {
            Ok([decoded]) => Ok(Self { decoded, is_text: false }),
            Err(all) => bail!(
                "{}: --signature needs one root signature, and this has {}",
                files::shown(path),
                all.len()
            ),
        }
    }

    /// Returns whether any entry point was compared with it.
    pub fn report(&self, entry_points: EntryPoints, reporter: &mut Reporter<'_>) -> bool {
        let compilers =
            if self.is_text { reporter.compilers.into() } else { only_dxc(reporter.compilers) };
        let uses = entry_points
            .keys()
            .map(|it| Use { name: it.shown_name().into(), location: it.location.clone() });
        let usage = Usage { uses: uses.collect(), entry_points, ..Usage::default() };
        let checked = check(&self.decoded, &usage, &compilers);
        let has_compared = checked.entry_points.iter().any(|it| it.entry.analysis.is_ok());
        reporter.signature(checked);
        has_compared
    }
}

/// The text as a string literal would have it. Line breaks, tabs and `//` comments become spaces,
/// which keeps every offset.
pub fn on_one_line(text: &str) -> String {
    let without_comment = |line: &str| {
        let code = line.split("//").next().unwrap_or_default();
        code.replace(['\r', '\n', '\t'], " ") + &" ".repeat(line.len() - code.len())
    };
    text.split_inclusive(['\r', '\n']).map(without_comment).collect::<String>().trim_end().into()
}

/// With `external`, the shader's entry point goes there, and its own signature is left out.
pub fn report_binary(
    binary: Binary,
    external: Option<&mut EntryPoints>,
    reporter: &mut Reporter<'_>,
) {
    let Binary { location, signatures, entry, is_container, has_code } = binary;
    let shaders = ShaderSet::from([location.file.clone()]);
    reporter.summary.add_binary(has_code);
    let missing = match (&entry, &external) {
        (None, None) if !is_container => None,
        (None, _) => {
            Some("it has no PSV0 part, which is where a compiled shader lists its resources")
        }
        (Some(_), None) if signatures.is_empty() => {
            Some("it has no root signature; name one with --signature")
        }
        (Some(_), _) => None,
    };
    if let Some(reason) = missing {
        reporter.summary.unchecked += usize::from(has_code);
        let message = format!("no resources were checked in this file: {reason}");
        let finding = Finding::new(Rule::UncheckedResources, message, location.clone());
        reporter.problem(Finding { shaders: shaders.iter().cloned().collect(), ..finding });
    }
    let mut entry_points: EntryPoints =
        entry.into_iter().map(|entry| (entry, shaders.clone())).collect();
    if let Some(external) = external {
        return external.extend(entry_points);
    }
    for decoded in signatures {
        let entry_points = std::mem::take(&mut entry_points);
        let name = decoded.name.as_deref().or(entry_points.keys().next().map(|it| it.shown_name()));
        let location = Location::new(&decoded.file, 0..0);
        let uses = [Use { name: name.unwrap_or_default().into(), location }].into();
        let usage = Usage { uses, shaders: shaders.clone(), entry_points, ..Usage::default() };
        reporter.signature(check(&decoded, &usage, &only_dxc(reporter.compilers)));
    }
}

fn check(
    SignatureInput { file, request, from_blob, .. }: &SignatureInput,
    usage: &Usage,
    compilers: &[Compiler],
) -> Checked {
    let source = SignatureSource::bare(file, request.clone(), compilers);
    let outcome = |&compiler: &Compiler| match from_blob {
        // Its text cannot be parsed back, so it goes straight to the validator.
        Some(it)
            if it.version <= Version::V1_1
                && it.static_samplers.iter().any(|it| !it.filter.has_keyword()) =>
        {
            (compiler, Some(dxc::validation(it, &request.source)))
        }
        _ => (compiler, Some(compiler.run(request))),
    };
    signature::check_outcomes(
        &source,
        compilers.iter().map(outcome).collect(),
        from_blob.as_ref(),
        usage,
    )
}

/// No compiler reads a blob as text, so only DXC's validator has a say.
fn only_dxc(compilers: &[Compiler]) -> Vec<Compiler> {
    let named: Vec<_> = compilers.iter().copied().filter(|it| it.family() == Family::Dxc).collect();
    if named.is_empty() { vec![Family::Dxc.newest()] } else { named }
}
