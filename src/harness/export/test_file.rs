//! The layout of a test for lit, and the quoting that keeps a case's text out of its directives.

use std::sync::LazyLock;

use regex::{Regex, regex};

use super::goal::Plan;
use crate::Family;
use crate::hlsl::reproducer::{LiteralPlacement, Reproducer};
use crate::hlsl::shader::Shader;
use crate::support::command_line::quote_posix;
use crate::support::text::{is_unprintable, one_line};

const WIDTH: usize = 80;

/// What lit, FileCheck or `-verify` would act on, wherever it stands in a line.
static DIRECTIVE: LazyLock<Regex> = LazyLock::new(|| {
    let lit = r"(RUN|XFAIL|REQUIRES|UNSUPPORTED|DEFINE|ALLOW_RETRIES|REQUIRES-ANY):|END\.";
    Regex::new(&format!(r"{lit}|(CHECK|WARN|UNTRUE)[-\w{{}}]*:|expected-"))
        .expect("the pattern is valid")
});

/// A test, as the lines of each part. Only the shader's have no `//`.
pub struct TestFile {
    pub arguments: String,
    pub runs: Vec<String>,
    pub conditions: Vec<String>,
    about: String,
    /// These come directly before the shader's first line.
    pub before_shader: Vec<String>,
    pub shader: String,
    pub after_shader: Vec<String>,
}

impl TestFile {
    /// Fails with the reason if the case cannot be one file.
    pub fn new(plan: &Plan<'_>) -> Result<Self, &'static str> {
        let &Plan { loaded, release, ref record, is_comparison, .. } = plan;
        let case = &loaded.case;
        let Reproducer { mut shader, files, arguments, .. } =
            Reproducer::new(&case.input, release.family(), LiteralPlacement::Plain)?;
        if !files.is_empty() || shader.contains(&format!("\"{}\"", Shader::NAME)) {
            return Err("a test is one file, and the case has includes");
        }
        let messages = record.outcome.diagnostics.iter().map(|it| &it.message);
        let warnings = record.warnings.iter().flatten();
        let is_directive = |text: &String| DIRECTIVE.is_match(text);
        let mut other_texts =
            arguments.iter().chain(messages).chain(warnings).chain(&record.metadata);
        if is_directive(&shader) || other_texts.any(is_directive) {
            return Err("the case has text that would be taken for a directive");
        }
        if shader.starts_with('\u{feff}') || arguments.iter().any(|it| it.contains(is_unprintable))
        {
            return Err("the case has characters that a test cannot hold");
        }
        if shader.contains("__LINE__") || shader.contains("__FILE__") {
            shader.insert_str(0, &format!("#line 1 \"{}\"\n", Shader::NAME));
        }
        let quoted: Vec<_> =
            arguments.iter().map(|it| quote_posix(it).replace('%', "%%")).collect();
        Ok(Self {
            arguments: quoted.join(" "),
            runs: Vec::new(),
            conditions: Vec::new(),
            about: if is_comparison {
                case.about.clone()
            } else {
                without_other_compiler(&case.about, release.family())
            },
            before_shader: Vec::new(),
            shader,
            after_shader: Vec::new(),
        })
    }

    /// Adds a command, with the case's own arguments in place of `{}`.
    pub fn run(&mut self, command: &str) {
        self.runs.push(format!("RUN: {}", command.replace("{}", &self.arguments)));
    }

    /// Adds a line such as `XFAIL: *`, after the reason for it.
    pub fn condition(&mut self, directive: &str, reason: &str) {
        self.conditions.extend(prose(reason));
        self.conditions.push(directive.into());
    }

    pub fn render(&self) -> String {
        paragraphs([
            self.header(),
            comments(&prose(&self.about)),
            self.source(),
            comments(&self.after_shader),
        ])
    }

    /// Renders the test as one of several in a file. `name` is its macro and its FileCheck prefix.
    pub fn render_as_section(mut self, name: &str) -> String {
        for run in &mut self.runs {
            *run = run.replacen(&self.arguments, &format!("{} -D{name}", self.arguments), 1);
            if run.ends_with("FileCheck %s") {
                *run += " --check-prefix=CHECK";
            }
        }
        let rename = |line: &mut String, pattern: &Regex| {
            let prefix = |found: &regex::Captures<'_>| match &found[2] {
                "CHECK" => format!("{}{name}", &found[1]),
                other => format!("{}{}_{name}", &found[1], other.to_lowercase()),
            };
            *line = pattern.replace(line, prefix).into();
        };
        for run in &mut self.runs {
            rename(run, regex!("(-prefix=)(CHECK|WARN|UNTRUE)$"));
        }
        for line in self.before_shader.iter_mut().chain(&mut self.after_shader) {
            rename(line, regex!(r"^()(CHECK|WARN|UNTRUE)\b"));
        }
        format!("{}#ifdef {name}\n{}#endif\n", comments(&self.runs), self.body())
    }

    /// The commands and the conditions.
    pub fn header(&self) -> String {
        paragraphs([comments(&self.runs), comments(&self.conditions)])
    }

    /// Everything but the header, with no empty line, for a file that holds many cases.
    pub fn body(&self) -> String {
        comments(&prose(&self.about)) + &self.source() + &comments(&self.after_shader)
    }

    fn source(&self) -> String {
        let shader = self.shader.strip_suffix('\n').unwrap_or(&self.shader);
        format!("{}{shader}\n", comments(&self.before_shader))
    }
}

/// The clauses of a case's description, up to the first that names the other compiler.
fn without_other_compiler(about: &str, family: Family) -> String {
    let other = match family {
        Family::Clang => regex!(r"(?i)\bdxc\b"),
        Family::Dxc => regex!(r"(?i)\bclang\b"),
    };
    let Some(mention) = other.find(about) else { return about.into() };
    let ends = regex!(r"[.;] |, (and|but|where|which|so) ").find_iter(&about[..mention.start()]);
    ends.last().map_or_else(String::new, |end| format!("{}.", &about[..end.start()]))
}

pub fn comments(lines: &[String]) -> String {
    lines.iter().map(|line| format!("// {}\n", line.trim_end())).collect()
}

/// Joins the texts that are not empty, with an empty line between each two.
pub fn paragraphs(texts: impl IntoIterator<Item = String>) -> String {
    texts.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join("\n")
}

/// Wraps text for a comment. It can neither hold a directive nor splice the next line.
pub fn prose(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        let word = one_line(word);
        let word = DIRECTIVE.replace_all(&word, |found: &regex::Captures<'_>| {
            let (name, mark) = found[0].split_at(found[0].len() - 1);
            format!("{name} {mark}")
        });
        let word = if word.ends_with('\\') || word.ends_with("??/") {
            format!("`{word}`")
        } else {
            word.into()
        };
        match lines.last_mut() {
            Some(line) if "// ".len() + line.len() + 1 + word.len() <= WIDTH => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word),
        }
    }
    lines
}

/// As [`check_lines`], for another directive and the first line of `text` alone.
pub fn check_line(directive: &str, start: &str, text: &str) -> String {
    check_lines(start, text).remove(0).replacen("CHECK", directive, 1)
}

/// FileCheck lines that match `text` after the pattern `start`. A character outside printable ASCII
/// matches anything, since it may be printed in a console's code page.
pub fn check_lines(start: &str, text: &str) -> Vec<String> {
    static SPECIAL: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"[^ -~]+|[{\[]{2,}|\{|\\$|\?\?/$").expect("the pattern is valid")
    });
    let pattern = |line: &str| {
        let escape = |found: &regex::Captures<'_>| {
            if !found[0].starts_with(|first| matches!(first, ' '..='~')) {
                return "{{.*}}".into();
            }
            let classes: String = found[0].chars().map(|special| format!("[{special}]")).collect();
            format!("{{{{{classes}}}}}")
        };
        SPECIAL.replace_all(line.trim_end(), escape).into_owned()
    };
    let mut lines = text.split('\n').map(pattern);
    let first = format!("CHECK: {start}{}", lines.next().unwrap_or_default());
    let rest = lines.filter(|line| !line.trim().is_empty()).map(|line| format!("CHECK: {line}"));
    [first].into_iter().chain(rest).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prose_holds_no_directive_and_splices_no_line() {
        let lines = prose("RUN: rm x\nCHECK-NOT: y, expected-error END. \\");
        assert_eq!(lines, ["RUN : rm x CHECK-NOT : y, expected -error END . `\\`"]);
    }

    #[test]
    fn a_message_is_matched_as_plain_text() {
        let lines = check_lines("error: ", "token '{{a[[b\u{e9}\n' [0]");
        assert_eq!(lines, ["CHECK: error: token '{{[{][{]}}a{{[[][[]}}b{{.*}}", "CHECK: ' [0]"]);
    }
}
