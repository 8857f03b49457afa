//! One side of a comparison, from whatever holds it: text, a shader, a container or a blob.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};

use crate::check::compiled_signatures::compile::{Purpose, SignatureReader};
use crate::check::inputs::binary_decoder::{DecodedFile, NamedSignature};
use crate::check::inputs::external_signature::{is_hlsl, on_one_line, starts_as_signature};
use crate::check::inputs::signature_file::{self, BinaryOrText};
use crate::hlsl::invocation::Flags;
use crate::hlsl::source::SourceFile;
use crate::signature::Signature;
use crate::support::text::listed;
use crate::support::{files, limits};
use crate::{BackEnd, Compiler, Request};

/// Where a signature is.
pub enum Operand {
    /// A file or `-`. If there is no such file, it may be a signature's text.
    Path(PathBuf),
    /// A signature's text.
    Text(String),
}

/// How the two sides are read.
pub struct DiffOptions {
    /// The compiler that reads text and shaders.
    pub compiler: Compiler,
    /// The flags of both shaders.
    pub flags: Flags,
    /// The entry point, macro or subobject of each side, in place of the one in `flags`.
    pub entries: [Option<String>; 2],
    /// The version and context of text that is in no shader. Its source is not used.
    pub settings: Request,
}

pub struct Side {
    /// Where it is from, and in what form.
    pub description: String,
    pub signature: Signature,
    /// The bytes that are stored, or that the compiler would write.
    pub blob: Vec<u8>,
}

pub struct SideReader<'a> {
    pub errors: &'a mut dyn Write,
    pub options: &'a DiffOptions,
    pub entry: Option<&'a str>,
    /// The flag that gives this side its own `entry`, such as `--entry-a`.
    pub entry_flag: &'a str,
}

impl SideReader<'_> {
    pub fn read(mut self, operand: &Operand) -> Result<Side> {
        match operand {
            Operand::Text(text) => self.literal(text),
            Operand::Path(path) => match path.to_str() {
                Some(text) if !path.exists() && starts_as_signature(text) => self.literal(text),
                Some(text) if !path.exists() && text.ends_with(')') => {
                    bail!(
                        "{text}: there is no such file; if it is a signature's text, pass it with -e"
                    )
                }
                _ => self.file(path),
            },
        }
    }

    fn file(&mut self, path: &Path) -> Result<Side> {
        let (name, text) = match signature_file::read(path)? {
            (name, BinaryOrText::Binary(bytes)) => {
                return self.compiled(&name, &bytes).context(name);
            }
            (name, BinaryOrText::Text(text)) => (name, text),
        };
        let source = on_one_line(&text);
        if !is_hlsl(path, &source) {
            return self.text(&SourceFile::in_memory(name, text), source);
        }
        ensure!(path != "-" && path.is_file(), "{name}: a shader's source must be in a file");
        self.shader(path)
    }

    fn compiled(&self, file: &str, bytes: &[u8]) -> Result<Side> {
        let DecodedFile { form, signatures } = DecodedFile::decode(bytes)?;
        let NamedSignature { name, signature, blob } = self.pick(signatures)?;
        let description = describe(file, name.as_deref(), &form.describe([signature.version]));
        Ok(Side { description, signature, blob })
    }

    /// A compiled shader has one signature with no name, so there is nothing for `entry` to pick.
    fn pick(&self, mut signatures: Vec<NamedSignature>) -> Result<NamedSignature> {
        ensure!(!signatures.is_empty(), "the container holds no root signature");
        let names: Vec<_> = signatures.iter().filter_map(|it| it.name.as_deref()).collect();
        let flag = self.entry_flag;
        let listed = listed(&names);
        let index = match self.entry.filter(|_| !names.is_empty()) {
            Some(entry) => {
                let index = signatures.iter().position(|it| it.name.as_deref() == Some(entry));
                index.with_context(|| {
                    format!("no signature is named `{entry}`, so pick one with {flag}: {listed}")
                })?
            }
            None if signatures.len() == 1 => 0,
            None => bail!("there are several signatures, so pick one with {flag}: {listed}"),
        };
        Ok(signatures.swap_remove(index))
    }

    fn literal(&mut self, text: &str) -> Result<Side> {
        self.text(&SourceFile::in_memory("<text>", text.into()), text.into())
    }

    fn text(&mut self, file: &Arc<SourceFile>, source: String) -> Result<Side> {
        limits::SIGNATURE.check(source.len()).with_context(|| file.name())?;
        let request = self.options.settings.with_source(source);
        self.reader().text(file, &request);
        self.accepted(&file.name(), None, "text", Some(request))
    }

    fn shader(&mut self, path: &Path) -> Result<Side> {
        let flags = Flags { entry: self.entry.map(Into::into), ..self.options.flags.clone() };
        let request = self.reader().shader(path, flags, None)?;
        self.accepted(&files::shown(path), self.entry, "shader source", request)
    }

    fn reader(&mut self) -> SignatureReader<'_> {
        let purpose = Purpose::Diff { entry_flag: self.entry_flag };
        SignatureReader { errors: self.errors, compiler: self.options.compiler, purpose }
    }

    /// The reader has already printed the diagnostics.
    fn accepted(
        &self,
        file: &str,
        entry: Option<&str>,
        form: &str,
        request: Option<Request>,
    ) -> Result<Side> {
        let compiler = self.options.compiler;
        let outcome = request.map(|request| compiler.run(&request));
        if let Some(BackEnd::Rejected { message }) =
            outcome.as_ref().and_then(|it| it.back_end.as_ref())
        {
            anyhow::bail!("{file}: the back end of {compiler} rejects it: {message}");
        }
        let signature = outcome
            .and_then(|it| it.signature)
            .with_context(|| format!("{file}: {compiler} gives no signature to compare"))?;
        let form = format!("{form}, version {}, read as {compiler}", signature.version);
        Ok(Side { description: describe(file, entry, &form), blob: signature.to_blob(), signature })
    }
}

fn describe(file: &str, entry: Option<&str>, form: &str) -> String {
    let entry = entry.map(|name| format!("`{name}` in ")).unwrap_or_default();
    format!("{entry}{file} ({form})")
}
