//! The catalogue of divergences with its cases: as a page of the manual, and for `rootsig explain`.

use std::collections::BTreeMap;

use anyhow::Result;

use crate::divergence::{self, Cause};
use crate::harness::corpus::Corpus;
use crate::harness::subjects::Input;
use crate::support::markdown::code;
use crate::support::text::{self, shortened};
use crate::{Compiler, Context, Family, Outcome, Status, check};

/// A case of the corpus that shows a cause.
pub struct Example {
    name: String,
    input: Input,
    dxc: Compiler,
    portable: Option<String>,
}

/// The examples of each cause, with the plainest first.
pub fn examples(corpus: &Corpus) -> Result<BTreeMap<Cause, Vec<Example>>> {
    let mut found: BTreeMap<Cause, Vec<_>> = BTreeMap::new();
    for entry in corpus.entries() {
        let Some(case) = entry.load_case()? else { continue };
        let mut causes = BTreeMap::new();
        for dxc in Family::Dxc.releases() {
            let (of_release, portable) = match &case.input {
                Input::Signature(request) => {
                    let comparison =
                        divergence::compare(request, dxc.dxc_release().unwrap_or_default());
                    (
                        comparison.divergences.iter().map(|it| it.cause).collect(),
                        comparison.portable,
                    )
                }
                Input::Shader(shader) => (check::shaders::causes(shader, dxc), None),
            };
            causes.extend(
                of_release.into_iter().map(|cause: Cause| (cause, (dxc, portable.clone()))),
            );
        }
        let company = causes.len();
        for (cause, (dxc, portable)) in causes {
            let example =
                Example { name: entry.name.clone(), input: case.input.clone(), dxc, portable };
            let both_accept = [dxc, Family::Clang.newest()]
                .iter()
                .all(|it| case.input.predict(*it).status == Status::Accepted);
            found
                .entry(cause)
                .or_default()
                .push(((company, !both_accept, example.source().len()), example));
        }
    }
    let sorted = |(cause, mut examples): (Cause, Vec<(_, Example)>)| {
        examples.sort_by_key(|(plainness, _)| *plainness);
        (cause, examples.into_iter().map(|(_, example)| example).collect())
    };
    Ok(found.into_iter().map(sorted).collect())
}

impl Example {
    fn source(&self) -> &str {
        match &self.input {
            Input::Signature(request) => &request.source,
            Input::Shader(shader) => &shader.text,
        }
    }

    /// The source, and a line for what each compiler makes of it.
    pub fn show(&self) -> String {
        let mut text = match &self.input {
            Input::Shader(shader) => {
                format!("// {}\n{}", shader.arguments, text::lines(shader.text.trim_end()))
            }
            Input::Signature(request) => {
                let is_usual =
                    request.version == Default::default() && request.context == Context::Global;
                let settings = if is_usual {
                    String::new()
                } else {
                    format!("    (version {}, {})", request.version, request.context)
                };
                text::one_line(&shortened(&request.source, 200)).into_owned() + &settings
            }
        };
        text.push('\n');
        for compiler in [self.dxc, Family::Clang.newest()] {
            text += &format!(
                "\n{:10}{}",
                format!("{compiler}:"),
                text::one_line(&shortened(&gist(&self.input.predict(compiler)), 200))
            );
        }
        text.extend(
            self.portable
                .iter()
                .map(|portable| format!("\nportable: {}", text::one_line(portable))),
        );
        text
    }
}

fn gist(outcome: &Outcome) -> String {
    match (&outcome.signature, outcome.diagnostics.first()) {
        (Some(signature), _) => {
            format!("accepted for {}: {}", signature.version, signature.without_implied_flags())
        }
        (None, Some(first)) => format!("{}: {}", outcome.status, first.message),
        (None, None) => outcome.status.to_string(),
    }
}

/// The text of `docs/divergences.md`. Fails if a cause has no case.
pub fn page(corpus: &Corpus) -> Result<String> {
    const MOST_LINKS: usize = 4;
    let examples = examples(corpus)?;
    let mut page = String::from(
        "<!-- Written by `cargo xtask docs` from src/divergence/catalogue.rs and the corpus. -->\n\n\
         # Where DXC and clang part\n\n\
         A divergence is a request that both compilers support, and on which they neither both reject\n\
         nor both accept with the same meaning. [`rootsig check`](checking.md) finds them, and\n\
         `rootsig explain ID` prints an entry. An error changes the verdict or the meaning, and a warning\n\
         marks a feature that one compiler lacks.\n\n\
         | Id | Severity | Difference |\n|---|---|---|\n",
    );
    for cause in Cause::ALL {
        page +=
            &format!("| [`{cause}`](#{cause}) | {} | {} |\n", cause.severity(), cause.summary());
    }
    for cause in Cause::ALL {
        let cases = examples
            .get(cause)
            .ok_or_else(|| anyhow::anyhow!("no case of the corpus shows `{cause}`"))?;
        let remedy = match cause.remedy().split_once('\n') {
            Some((advice, lines)) => format!("{advice}\n\n```hlsl\n{lines}\n```"),
            None => cause.remedy().into(),
        };
        let link = |it: &Example| format!("[{}](../corpus/{}.yaml)", code(&it.name), it.name);
        let mut links: Vec<_> = cases.iter().take(MOST_LINKS).map(link).collect();
        links.extend(
            (cases.len() > MOST_LINKS).then(|| format!("and {} more", cases.len() - MOST_LINKS)),
        );
        let (explanation, example, links) =
            (cause.explanation(), cases[0].show(), links.join(", "));
        page += &format!(
            "\n## {cause}\n\n{explanation}\n\n```text\n{example}\n```\n\n{remedy}\n\nCases: {links}.\n"
        );
    }
    Ok(page)
}
