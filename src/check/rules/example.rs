//! The wrong and the right example of a rule. The tests run each through `rootsig check`.

use crate::hlsl::input;
use crate::hlsl::shader::Shader;
use crate::signature::Version;
use crate::{Compiler, Context, Family, Outcome, Request};

/// A rule's examples.
pub struct Examples {
    /// An input that has a finding of the rule.
    pub wrong: Example,
    /// An input that has no finding at all.
    pub right: Example,
}

/// A signature or a shader, and the release of DXC to check it with.
pub struct Example {
    input: ExampleInput,
    dxc: Compiler,
    /// The one compiler to check it with, if the other does not support it.
    only: Option<Family>,
    /// A project that builds the shader, in place of its command line.
    project: Option<&'static str>,
    /// Its finding is only counted, unless the run has `--strict`.
    is_strict: bool,
}

enum ExampleInput {
    Text(Request),
    Shader { text: String, headers: Vec<(&'static str, &'static str)>, arguments: &'static str },
}

pub(super) fn text(source: impl Into<String>) -> Example {
    Example {
        input: ExampleInput::Text(Request::new(source)),
        dxc: Family::Dxc.newest(),
        only: None,
        project: None,
        is_strict: false,
    }
}

/// A compute shader whose entry point comes directly after `start`.
pub(super) fn shader(start: &str) -> Example {
    whole_shader(&format!("{start}\n[numthreads(1, 1, 1)] void main() {{}}"), "-T cs_6_0")
}

/// A library whose one shader comes after `subobjects`.
pub(super) fn library(subobjects: &str) -> Example {
    let text = format!("{subobjects}\n[shader(\"raygeneration\")] void Trace() {{}}");
    whole_shader(&text, "-T lib_6_3").only(Family::Dxc)
}

pub(super) fn whole_shader(text: &str, arguments: &'static str) -> Example {
    let input = ExampleInput::Shader { text: format!("{text}\n"), headers: Vec::new(), arguments };
    Example { input, ..self::text("") }
}

impl Example {
    pub(super) fn version(mut self, version: Version) -> Self {
        if let ExampleInput::Text(request) = &mut self.input {
            request.version = version;
        }
        self
    }

    pub(super) fn context(mut self, context: Context) -> Self {
        if let ExampleInput::Text(request) = &mut self.input {
            request.context = context;
        }
        self
    }

    pub(super) fn flags(mut self, flags: &'static str) -> Self {
        if let ExampleInput::Shader { arguments, .. } = &mut self.input {
            *arguments = flags;
        }
        self
    }

    pub(super) fn header(mut self, path: &'static str, text: &'static str) -> Self {
        if let ExampleInput::Shader { headers, .. } = &mut self.input {
            headers.push((path, text));
        }
        self
    }

    pub(super) fn project(self, text: &'static str) -> Self {
        Self { project: Some(text), ..self }
    }

    pub(super) fn strict(self) -> Self {
        Self { is_strict: true, ..self }
    }

    pub(super) fn only(self, family: Family) -> Self {
        Self { only: Some(family), ..self }
    }

    pub(super) fn dxc(self, dxc: Compiler) -> Self {
        Self { dxc, ..self }
    }

    /// The name and the text of each file of a shader. `commands.txt` has its build.
    pub fn files(&self) -> Vec<(String, String)> {
        let ExampleInput::Shader { text, headers, arguments } = &self.input else {
            return Vec::new();
        };
        let command = format!("dxc {arguments} {}", Shader::NAME);
        let own = [("commands.txt", self.project.unwrap_or(&command)), (Shader::NAME, text)];
        own.iter().chain(headers).map(|(name, text)| (name.to_string(), text.to_string())).collect()
    }

    /// The signature, if it is in no shader.
    pub fn request(&self) -> Option<&Request> {
        match &self.input {
            ExampleInput::Text(request) => Some(request),
            ExampleInput::Shader { .. } => None,
        }
    }

    /// The releases to check it against.
    pub fn compilers(&self) -> Vec<Compiler> {
        let compilers = [self.dxc, Family::Clang.newest()].into_iter();
        compilers
            .filter(|compiler| self.only.is_none_or(|only| only == compiler.family()))
            .collect()
    }

    /// Whether it needs `--strict`.
    pub fn is_strict(&self) -> bool {
        self.is_strict
    }

    /// The source, as a person would read it.
    pub(super) fn listing(&self) -> String {
        match &self.input {
            _ if let Some(project) = self.project => project.into(),
            ExampleInput::Text(request) if *request == Request::new(&request.source) => {
                crate::support::text::one_line(&request.source).into()
            }
            ExampleInput::Text(Request { source, version, context }) => {
                format!("{source}    (version {version}, {context})")
            }
            ExampleInput::Shader { text, headers, arguments } => {
                let headers = headers.iter().map(|(path, text)| format!("// {path}\n{text}\n\n"));
                let own = format!("// dxc {arguments} {}\n{}", Shader::NAME, text.trim_end());
                crate::support::text::lines(&headers.chain([own]).collect::<String>())
            }
        }
    }

    /// The example as an input to a compiler.
    pub(super) fn compiler_input(&self) -> Option<input::Input> {
        match &self.input {
            ExampleInput::Text(request) => Some(input::Input::Signature(request.clone())),
            ExampleInput::Shader { text, headers, arguments } => {
                let headers =
                    headers.iter().map(|(path, text)| (path.to_string(), text.to_string()));
                let shader = Shader::new(text.clone(), headers.collect(), arguments.to_string());
                Some(input::Input::Shader(Box::new(shader.ok()?)))
            }
        }
    }

    /// What each compiler makes of it.
    pub(super) fn outcomes(&self) -> Vec<(Compiler, Outcome)> {
        let Some(input) = self.compiler_input() else { return Vec::new() };
        [self.dxc, Family::Clang.newest()].map(|it| (it, input.predict(it).outcome)).into()
    }
}
