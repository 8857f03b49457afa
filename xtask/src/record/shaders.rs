//! `shaders`: a shader with its headers and flags, and what one DXC and one clang made of it.

use anyhow::{Context, Result};
use rootsig::harness::Progress;
use rootsig::harness::recorder::{Headers, Input};
use rootsig::signature::{Signature, container};
use rootsig::{Compiler, Family, Outcome};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::compiler::{RealCompiler, first_error, in_parallel, shader};
use super::format::{Answered, Record, Reply, Unanswered};

const MAIN_FILE: &str = "shader.hlsl";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShaderRecord {
    kinds: Vec<String>,
    files: Files,
    arguments: Vec<String>,
    dxc: DxcAnswer,
    clang: Option<ClangAnswer>,
    portable: Option<bool>,
}

/// Texts by path. They stay as JSON, since a map would put them in another order.
#[derive(Clone, Serialize, Deserialize)]
struct Files(Box<RawValue>);

impl PartialEq for Files {
    fn eq(&self, other: &Self) -> bool {
        self.0.get() == other.0.get()
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "status", rename_all = "lowercase", deny_unknown_fields)]
enum DxcAnswer {
    /// A library and a SPIR-V module have no blob.
    Accepted {
        blob: Option<String>,
    },
    Rejected {
        message: String,
    },
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "status", rename_all = "lowercase", deny_unknown_fields)]
enum ClangAnswer {
    Accepted { signature: Option<Signature> },
    Rejected { message: String },
}

impl Record for ShaderRecord {
    const RELEASES: Option<&[Compiler]> = Some(&[Compiler::Dxc1_8, Compiler::Clang22]);

    fn ask(
        records: &[&Self],
        compiler: &RealCompiler,
        progress: &dyn Progress,
    ) -> Result<Vec<Reply<Self>>> {
        if compiler.name.family() == Family::Dxc {
            return in_parallel(records, progress, |record| record.ask_dxc(compiler));
        }
        let inputs = records.iter().map(|record| record.input_for_clang()).collect();
        let replies = records.iter().zip(compiler.outcomes(inputs, progress)?);
        Ok(replies.map(|(record, outcome)| record.with_clang(outcome?)).collect())
    }
}

impl ShaderRecord {
    fn text_and_headers(&self) -> Result<(String, Headers)> {
        let mut headers: Headers = serde_json::from_str(self.files.0.get()).context("`files`")?;
        let text = headers.remove(MAIN_FILE).with_context(|| format!("there is no {MAIN_FILE}"))?;
        Ok((text, headers))
    }

    fn ask_dxc(&self, compiler: &RealCompiler) -> Reply<Self> {
        let (text, headers) = self.text_and_headers()?;
        let run = compiler.compile_with_dxc(&text, headers, &self.arguments)?;
        let dxc = match first_error(&run.outcome)? {
            // An outcome leaves out these words, and the recording has them.
            Some(message) => {
                let whole = format!("root signature error - {message}");
                DxcAnswer::Rejected {
                    message: if run.stderr.contains(&whole) { whole } else { message },
                }
            }
            None if container::is_container(&run.container) => {
                let blobs = container::blobs(&run.container).map_err(anyhow::Error::from)?;
                let own = blobs.iter().find(|embedded| embedded.name.is_none());
                DxcAnswer::Accepted { blob: own.map(|embedded| hex::encode(embedded.blob)) }
            }
            None => DxcAnswer::Accepted { blob: None },
        };
        Self { dxc, ..self.clone() }.answered()
    }

    fn input_for_clang(&self) -> Result<Input, Unanswered> {
        if self.clang.is_none() {
            return Err(Unanswered::Skipped("clang cannot compile the rest of the shader"));
        }
        let (text, headers) = self.text_and_headers()?;
        Ok(Input::Shader(shader(&text, headers, &self.arguments)?.into()))
    }

    fn with_clang(&self, outcome: Outcome) -> Reply<Self> {
        let clang = match first_error(&outcome)? {
            Some(message) => ClangAnswer::Rejected { message },
            None => ClangAnswer::Accepted { signature: outcome.signature },
        };
        Self { clang: Some(clang), ..self.clone() }.answered()
    }

    /// Works out `portable` again, from the two answers.
    fn answered(mut self) -> Reply<Self> {
        self.portable = match (&self.dxc, &self.clang) {
            (DxcAnswer::Rejected { .. }, _) | (_, Some(ClangAnswer::Rejected { .. })) => {
                Some(false)
            }
            (DxcAnswer::Accepted { blob: None }, _) | (_, None) => None,
            (
                DxcAnswer::Accepted { blob: Some(blob) },
                Some(ClangAnswer::Accepted { signature }),
            ) => {
                let decode = || anyhow::Ok(Signature::from_blob(&hex::decode(blob)?)?);
                let dxc = decode().context("cannot read DXC's blob")?;
                Some(signature.as_ref().is_some_and(|clang| dxc.same_meaning(clang)))
            }
        };
        Ok(Answered { record: self, unobserved: Vec::new() })
    }
}
