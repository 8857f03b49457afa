//! The form of a binary file, and the signatures in it.

use std::fmt;

use anyhow::{Result, bail, ensure};

use crate::bindings::{CompiledShader, Stage};
use crate::signature::container::{self, Digest};
use crate::signature::words::words;
use crate::signature::{Signature, Version, blob};

/// A container or a bare blob, decoded.
pub struct DecodedFile {
    pub form: Form,
    pub signatures: Vec<NamedSignature>,
}

#[derive(serde::Serialize)]
pub struct NamedSignature {
    /// The name of a library's subobject.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(flatten)]
    pub signature: Signature,
    #[serde(skip)]
    pub blob: Vec<u8>,
}

#[derive(Clone, Copy, serde::Serialize)]
pub struct Form {
    kind: FileKind,
    /// `None` unless it is a shader of a known stage.
    stage: Option<Stage>,
    /// `None` for a bare blob.
    digest: Option<Digest>,
}

#[derive(Clone, Copy, serde::Serialize)]
#[serde(rename_all = "lowercase")]
enum FileKind {
    Blob,
    /// A container with a signature and no code.
    Container,
    Shader,
    Library,
}

impl DecodedFile {
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        if let Some(version) = blob::unknown_version(bytes) {
            bail!("a bare blob of the unknown root signature version {version:#x}");
        }
        if !container::is_container(bytes) {
            let signatures = vec![NamedSignature {
                name: None,
                signature: Signature::from_blob(bytes)?,
                blob: bytes.into(),
            }];
            let form = Form { kind: FileKind::Blob, stage: None, digest: None };
            return Ok(Self { form, signatures });
        }
        let blobs = container::blobs(bytes)?;
        let form = Form::of_container(bytes);
        ensure!(
            form.digest != Some(Digest::Wrong),
            "corrupt: the container's digest does not match its contents"
        );
        let signatures = blobs.into_iter().map(|stored| {
            Ok(NamedSignature {
                name: stored.name.map(Into::into),
                signature: Signature::from_blob(stored.blob)?,
                blob: stored.blob.into(),
            })
        });
        Ok(Self { form, signatures: signatures.collect::<Result<_>>()? })
    }
}

impl Form {
    /// The form is only for display, so a damaged part makes it vaguer and is no error.
    fn of_container(bytes: &[u8]) -> Self {
        let part = |tag| container::part(bytes, tag).ok().flatten();
        // DXC's code and fxc's both start with a word whose upper half is the stage.
        let code = [b"DXIL", b"SHEX", b"SHDR"].into_iter().find_map(part);
        let program = code.and_then(|code| words(code, 0, "").ok()).map(|[word]| word >> 16);
        let (kind, stage) =
            if program == Some(crate::bindings::LIBRARY_STAGE) || part(b"RDAT").is_some() {
                (FileKind::Library, None)
            } else if code.is_some() || part(b"PSV0").is_some() {
                let listed = || Some(CompiledShader::from_container(bytes).ok()??.stage);
                (FileKind::Shader, program.and_then(Stage::from_value).or_else(listed))
            } else {
                (FileKind::Container, None)
            };
        Self { kind, stage, digest: Digest::of(bytes) }
    }

    /// Such as `compiled pixel shader, version 1.1, signed`.
    pub fn describe(self, versions: impl IntoIterator<Item = Version>) -> String {
        let versions = std::collections::BTreeSet::from_iter(versions);
        let versions: Vec<_> = versions.into_iter().map(Version::name).collect();
        let digest = match self.digest {
            None => String::new(),
            Some(digest @ (Digest::Signed | Digest::Unsigned)) => format!(", {digest}"),
            Some(digest) => format!(", {digest} digest"),
        };
        format!("{self}, version {}{digest}", versions.join(" and "))
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.kind, self.stage) {
            (FileKind::Blob, _) => f.write_str("bare blob"),
            (FileKind::Container, _) => f.write_str("signature-only container"),
            (FileKind::Shader, Some(stage)) => write!(f, "compiled {stage} shader"),
            (FileKind::Shader, None) => f.write_str("compiled shader"),
            (FileKind::Library, _) => f.write_str("library"),
        }
    }
}
