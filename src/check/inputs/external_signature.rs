//! A signature that is kept apart from the shaders that get it: text, a blob, a container, another
//! shader, or a macro in a header.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context as _, Result, bail, ensure};

use super::binary_input::{self, Binary};
use super::config::SignatureFile;
use super::signature_file::{self, BinaryOrText};
use super::signature_macros;
use super::signature_source::{SignatureSource, only_dxc};
use crate::hlsl::host::{self, SignatureDeclaration, SignatureReading, Text};
use crate::hlsl::invocation::{Flags, SHADER_EXTENSIONS};
use crate::hlsl::lines::Lines;
use crate::hlsl::preprocess::{Dialect, Sources, Workspace};
use crate::hlsl::problem::ShaderProblemKind;
use crate::hlsl::source::{Location, SourceFile};
use crate::signature::keyword::Keyword;
use crate::support::text::listed;
use crate::support::{files, limits};
use crate::{Compiler, Context};

#[derive(Clone)]
pub struct ExternalSignature {
    /// Its macro, or else its file.
    pub name: String,
    pub source: SignatureSource,
}

pub struct ExternalReader<'a> {
    /// The flags that all the shaders share.
    pub flags: &'a Flags,
    pub compilers: &'a [Compiler],
    pub workspace: &'a Arc<Workspace>,
}

impl ExternalReader<'_> {
    pub fn file(&self, path: &Path) -> Result<ExternalSignature> {
        self.read(&SignatureFile { file: path.into(), ..SignatureFile::default() }, Context::Global)
    }

    pub(super) fn read(
        &self,
        named: &SignatureFile,
        context: Context,
    ) -> Result<ExternalSignature> {
        let Some(name) = &named.macro_name else {
            let source = self.in_file(named, context)?;
            return Ok(ExternalSignature { name: files::shown(&named.file), source });
        };
        let declaration = self.macros(&named.file, &[name])?.pop().flatten();
        self.of_macro(named, context, declaration)
    }

    /// What DXC reads for each of a header's macros. The header is read once for them all.
    pub(super) fn macros(
        &self,
        header: &Path,
        names: &[&str],
    ) -> Result<Vec<Option<SignatureDeclaration>>> {
        let flags = signature_macros::flags(self.flags);
        let shader = signature_macros::shader(header, names)?;
        let workspace = signature_macros::workspace(&shader, self.workspace, &flags);
        if self.workspace.unsaved_at(header).is_none() {
            // The error would otherwise be about an include that the user never wrote.
            header.metadata().with_context(|| files::shown(header))?;
        }
        let used = self.used_in(shader.path(), header, &flags, workspace)?;
        let mut by_function =
            HashMap::<_, _>::from_iter(used.into_iter().map(|it| (it.owner.name.clone(), it)));
        let take = |index| by_function.remove(&signature_macros::function(index));
        Ok((0..names.len()).map(take).collect())
    }

    /// `declaration` is what [`Self::macros`] gave for it.
    pub(super) fn of_macro(
        &self,
        named: &SignatureFile,
        context: Context,
        declaration: Option<SignatureDeclaration>,
    ) -> Result<ExternalSignature> {
        let source = self.one_of(Vec::from_iter(declaration), named, context)?;
        Ok(ExternalSignature { name: named.macro_name.clone().unwrap_or_default(), source })
    }

    fn in_file(&self, named: &SignatureFile, context: Context) -> Result<SignatureSource> {
        let path = &named.file;
        let (file, text) = match self.workspace.unsaved_at(path) {
            Some(file) => (Arc::clone(file), file.text()?),
            None => match signature_file::read(path)? {
                _ if binary_input::is_binary(path) => return self.in_binary(named, context),
                (name, BinaryOrText::Binary(_)) => {
                    bail!("{name}: a compiled signature must be in a file")
                }
                // A finding, and a fix, needs to know the file on disk.
                (_, BinaryOrText::Text(_)) if path.is_file() => SourceFile::open(path)?,
                (name, BinaryOrText::Text(text)) => {
                    (SourceFile::in_memory(name, text.clone()), text)
                }
            },
        };
        let one_line = on_one_line(&text);
        if is_hlsl(path, &one_line) {
            let guesses_includes = signature_macros::guesses_includes(self.flags);
            let flags = Flags { entry: None, guesses_includes, ..self.flags.clone() };
            let used = self.used_in(path, path, &flags, Arc::clone(self.workspace))?;
            return self.one_of(used, named, context);
        }
        limits::SIGNATURE.check(text.len()).with_context(|| files::shown(path))?;
        let version = self.flags.forced_version.unwrap_or_default();
        Ok(SignatureSource::external(Text::bare(&file, one_line), version, context, self.compilers))
    }

    fn in_binary(&self, named: &SignatureFile, context: Context) -> Result<SignatureSource> {
        let mut all = Binary::read(&named.file, self.compilers)?.signatures;
        if all.len() > 1 {
            all.retain(|(_, it)| it.is_local() == (context == Context::Local));
        }
        let all = all.into_iter().map(|(name, source)| (name.unwrap_or_default(), source));
        Self::pick(named, all.collect())?
            .with_context(|| format!("{}: it has no root signature", files::shown(&named.file)))
    }

    /// The signatures that DXC uses in a shader. `named` is the file that the user knows it by.
    fn used_in(
        &self,
        shader: &Path,
        named: &Path,
        flags: &Flags,
        workspace: Arc<Workspace>,
    ) -> Result<Vec<SignatureDeclaration>> {
        let dxc = only_dxc(self.compilers).pop().unwrap_or(Compiler::Dxc1_9);
        let parsed = host::read(&mut Sources::on_disk(workspace), shader, Dialect::of(dxc), flags)
            .with_context(|| files::shown(named))?;
        // Without one of its includes or lines, the signature may well be another than is meant.
        for problem in &parsed.problems {
            if let ShaderProblemKind::MissingInclude(_)
            | ShaderProblemKind::Preprocessor(_)
            | ShaderProblemKind::StrayString { .. } = problem.kind
            {
                bail!("{}: {}", file_and_line(&problem.location, named), problem.kind);
            }
        }
        Ok(parsed.signatures.into_iter().filter(|it| it.reading.is_used).collect())
    }

    fn one_of(
        &self,
        declarations: Vec<SignatureDeclaration>,
        named @ SignatureFile { file: path, .. }: &SignatureFile,
        context: Context,
    ) -> Result<SignatureSource> {
        let mut all = Vec::new();
        for SignatureDeclaration { owner, reading, .. } in declarations {
            let Some(text) = reading.text else { bail!("{}", why_no_text(&reading, path)) };
            let context = if reading.is_subobject { reading.context } else { context };
            let source = SignatureSource::external(text, reading.version, context, self.compilers);
            all.push((owner.name, source));
        }
        let hint = "a signature's text has no quotes, and a macro must be named in rootsig.yaml";
        all.retain(|(_, it)| it.is_local() == (context == Context::Local));
        Self::pick(named, all)?.with_context(|| {
            format!("{}: no root signature was found in it; {hint}", files::shown(path))
        })
    }

    /// The file's one signature, or that of its `entry`.
    fn pick(
        SignatureFile { file: path, entry, .. }: &SignatureFile,
        mut all: Vec<(String, SignatureSource)>,
    ) -> Result<Option<SignatureSource>> {
        if let Some(entry) = entry {
            all.retain(|(name, _)| name == entry);
            ensure!(
                !all.is_empty(),
                "{}: no signature was found for `{entry}`",
                files::shown(path)
            );
        }
        let text = |source: &SignatureSource| {
            source.readings.texts().next().map(|text| text.value.clone())
        };
        all.dedup_by_key(|(_, it)| text(it));
        let path = files::shown(path);
        let names = Vec::from_iter(all.iter().map(|(name, _)| name.as_str()));
        ensure!(
            all.len() < 2,
            "{path}: it has {} root signatures, so pick one with `entry` in rootsig.yaml: {}",
            all.len(),
            listed(&names)
        );
        Ok(all.pop().map(|(_, source)| source))
    }
}

/// `named` is the file that the user gave as the signature's.
fn why_no_text(reading: &SignatureReading, named: &Path) -> String {
    let (location, reason) = match (&reading.unresolved, reading.errors.first()) {
        (Some(unresolved), _) => (&unresolved.location, &unresolved.advice),
        (None, Some(error)) => (&error.location, &error.message.text),
        (None, None) => return format!("{}: DXC reads no signature in it", files::shown(named)),
    };
    format!("{}: {reason}", file_and_line(location, named))
}

/// Such as `common.hlsli:12`. A location in the shader that is made up to use a macro would mean
/// nothing to the user, so the file that they `named` stands in for it.
fn file_and_line(location: &Location, named: &Path) -> String {
    match Lines::default().position(location) {
        Ok(at) if !signature_macros::is_made_up(&location.file) => {
            format!("{}:{}", at.file, at.line)
        }
        _ => files::shown(named),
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

/// Whether it starts with an element's keyword and `(`.
pub fn starts_as_signature(text: &str) -> bool {
    use Keyword::{DescriptorTable, Resource, RootConstants, RootFlags, StaticSampler};
    let text = text.trim_start();
    let (keyword, length) = Keyword::lex(text.as_bytes());
    matches!(
        keyword,
        Some(RootFlags | RootConstants | DescriptorTable | StaticSampler | Resource(_))
    ) && text[length..].trim_start().starts_with('(')
}

/// A misspelt signature, such as `CVB(b0)`, should get the signature parser's diagnostics. So a
/// file counts as a shader only if it has HLSL's punctuation or a shader's extension.
pub fn is_hlsl(path: &Path, source: &str) -> bool {
    !starts_as_signature(source)
        && (source.contains(['"', '#', '[', '{', ';'])
            || files::has_extension(path, &SHADER_EXTENSIONS))
}
