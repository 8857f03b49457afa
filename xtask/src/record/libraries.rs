//! `libraries`: a ray tracing library, and the shaders and resources in its `RDAT` part.

use anyhow::{Context, Result};
use base64::prelude::*;
use rootsig::Compiler;
use rootsig::bindings::{CompiledLibrary, LibraryShader, Resource, Stage};
use rootsig::harness::Progress;
use rootsig::harness::recorder::Headers;
use rootsig::signature::RangeKind;
use serde::{Deserialize, Serialize};

use super::compiler::{RealCompiler, in_parallel};
use super::format::{Answered, Record, Reply};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LibraryRecord {
    source: String,
    arguments: Vec<String>,
    shaders: Vec<Shader>,
    #[serde(skip_serializing_if = "Option::is_none")]
    container: Option<String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Shader {
    entry: String,
    stage: Option<Stage>,
    resources: Vec<NamedResource>,
    /// These two were worked out from the specification, since no compiler checks a library.
    signatures: Option<Signatures>,
    faults: Option<Vec<(String, Option<String>)>>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct NamedResource {
    name: String,
    class: RangeKind,
    space: u32,
    lower: u32,
    upper: u32,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Signatures {
    global: Option<String>,
    local: Option<String>,
}

impl Record for LibraryRecord {
    const RELEASES: Option<&[Compiler]> = Some(&[Compiler::Dxc1_8]);

    fn ask(
        records: &[&Self],
        compiler: &RealCompiler,
        progress: &dyn Progress,
    ) -> Result<Vec<Reply<Self>>> {
        in_parallel(records, progress, |record| {
            let run =
                compiler.compile_with_dxc(&record.source, Headers::new(), &record.arguments)?;
            Ok(record.answered(&run.into_container()?)?)
        })
    }
}

impl LibraryRecord {
    fn answered(&self, container: &[u8]) -> Result<Answered<Self>> {
        let library = CompiledLibrary::from_container(container)?;
        let library = library.context("the container has no RDAT part")?;
        let record = Self {
            shaders: library.shaders.into_iter().map(|shader| self.completed(shader)).collect(),
            container: self.container.as_ref().map(|_| BASE64_STANDARD.encode(container)),
            ..self.clone()
        };
        let unobserved = if record.shaders == self.shaders {
            "the shaders' signatures and faults, which are kept"
        } else {
            "the shaders' signatures and faults, which must be worked out again"
        };
        Ok(Answered { record, unobserved: vec![unobserved] })
    }

    /// Gives a shader the signatures and faults that are recorded under its name.
    fn completed(&self, shader: LibraryShader) -> Shader {
        let recorded = self.shaders.iter().find(|it| it.entry == shader.name);
        let named = |(name, Resource { class, space, lower, upper, .. })| NamedResource {
            name,
            class,
            space,
            lower,
            upper,
        };
        Shader {
            entry: shader.name,
            stage: shader.stage,
            resources: shader.resources.into_iter().map(named).collect(),
            signatures: recorded.and_then(|it| it.signatures.clone()),
            faults: recorded.and_then(|it| it.faults.clone()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::file::RecordingFile;

    /// The records that have a container, each with its bytes.
    fn compiled() -> Vec<(LibraryRecord, Vec<u8>)> {
        let file = RecordingFile::read("../tests/data/libraries.jsonl.gz".as_ref()).unwrap();
        let with_bytes = |record: LibraryRecord| {
            let container = BASE64_STANDARD.decode(record.container.as_ref()?).unwrap();
            Some((record, container))
        };
        file.records.into_iter().filter_map(with_bytes).collect()
    }

    #[test]
    fn a_recorded_container_gives_its_own_record() {
        let compiled = compiled();
        assert!(!compiled.is_empty());
        for (record, container) in compiled {
            assert!(record.answered(&container).unwrap().record == record, "{}", record.source);
        }
    }

    #[test]
    fn a_wrong_resource_is_replaced_and_a_new_shader_has_nothing_to_keep() {
        let (right, container) = compiled().remove(0);
        let mut tampered = right.clone();
        tampered.shaders[0].resources[0].lower += 1;
        tampered.shaders.remove(1);

        let Answered { record, unobserved } = tampered.answered(&container).unwrap();
        assert!(record.shaders[0] == right.shaders[0]);
        assert!(
            record.shaders[1]
                == Shader { signatures: None, faults: None, ..right.shaders[1].clone() }
        );
        assert!(unobserved[0].ends_with("must be worked out again"));
    }
}
