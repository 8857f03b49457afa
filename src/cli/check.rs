//! `rootsig check`.

use std::io::{BufRead, BufReader, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, anyhow, ensure};

use super::shader_flags::{ShaderFlags, read_standard_input};
use crate::check::accept::{self, Acceptor};
use crate::check::formats::{Format, Printer};
use crate::check::shaders::{self, Tree};
use crate::check::{Checked, Summary, fix, signature};
use crate::harness::reports::terminal;
use crate::hlsl::flags::{self, Compilation};
use crate::protocol;
use crate::support::exit;
use crate::support::text;
use crate::support::{encoding, files, limits};
use crate::{Compiler, Context, Family};

/// Show what DXC and clang do with each signature, and where they part
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rootsig check -e \"CBV(b010)\"
  rootsig check shaders/ -I include -D QUALITY=2
  rootsig check --commands dxc-commands.txt --baseline known.yaml --format sarif
  rootsig check shaders/ --fix")]
pub struct Arguments {
    /// Shaders, or folders to search for .hlsl and .fx. With no input at all, or `-`, one signature
    /// is read from standard input
    paths: Vec<PathBuf>,
    /// The text of a signature
    #[arg(short = 'e', value_name = "TEXT", allow_hyphen_values = true)]
    text: Vec<String>,
    /// A file with a JSON request on each line, or `-`
    #[arg(long, value_name = "FILE")]
    requests: Vec<PathBuf>,
    /// A file with a dxc command line on each line
    #[arg(long, value_name = "FILE")]
    commands: Vec<PathBuf>,
    /// The releases to check against [default: dxc,clang, the newest of each]
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = super::compiler)]
    compiler: Vec<Compiler>,
    /// human, msvc (one line each, as Visual Studio reads), json or sarif
    #[arg(long, default_value_t)]
    format: Format,
    /// Accept every finding with this id
    #[arg(long, value_name = "ID", value_delimiter = ',', value_parser = accept::id)]
    allow: Vec<String>,
    /// Accept the findings that this file lists
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Rewrite the baseline from this run, keeping notes and the entries of other files
    #[arg(long, requires = "baseline")]
    update_baseline: bool,
    /// Succeed even if there is no signature
    #[arg(long)]
    allow_empty: bool,
    /// Write the portable spelling into the shaders, and report what is left
    #[arg(long, conflicts_with_all = ["text", "requests"])]
    fix: bool,
    /// Print what --fix would change, in place of the findings
    #[arg(long, conflicts_with_all = ["text", "requests", "format"])]
    diff: bool,
    #[command(flatten)]
    shader: ShaderFlags,
}

/// One run of the command.
struct Run<'a> {
    compilers: Vec<Compiler>,
    acceptor: Acceptor,
    printer: Printer<'a>,
    summary: Summary,
    /// The names of all that was read.
    read: Vec<String>,
    /// What could not be done. The run goes on, and ends with the first.
    failures: Vec<anyhow::Error>,
    /// The run also goes on if its reader leaves, since there may be files to write.
    printed: std::io::Result<()>,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Result<bool> {
        let mut compilers = self.compiler.clone();
        compilers.extend(
            Family::ALL.iter().map(|family| family.newest()).filter(|_| self.compiler.is_empty()),
        );
        compilers.sort();
        compilers.dedup();
        let (compilations, failures) = self.compilations()?;
        let tree = Tree::check(&compilations, &compilers);
        let mut unseen = std::io::sink();
        let findings_go_to = if self.diff {
            print_diff(out, &tree)?;
            &mut unseen
        } else {
            out
        };
        let mut run = Run {
            compilers,
            acceptor: Acceptor::new(
                self.allow.clone(),
                self.baseline.as_deref(),
                self.update_baseline,
            )?,
            printer: Printer::new(findings_go_to, self.format),
            summary: Summary::default(),
            read: Vec::new(),
            failures,
            printed: Ok(()),
        };
        let tree = if self.fix && !self.diff { run.fix(tree, &compilations) } else { tree };
        run.shaders(tree);
        for (name, text) in self.texts()? {
            run.read.push(name.into());
            run.report(signature::check(
                &self.shader.request(text, Context::Global)?,
                &run.compilers,
                name,
                None,
            ));
        }
        self.requests
            .iter()
            .try_for_each(|path| run.requests(path).with_context(|| files::shown(path)))?;
        if run.summary.signatures == 0 && run.failures.is_empty() && !self.allow_empty {
            run.failures.push(anyhow!(
                "no signature was found; check the paths, -D and -T, or pass --allow-empty"
            ));
        }
        run.finish(self.baseline.as_deref().filter(|_| self.update_baseline))
    }

    fn compilations(&self) -> Result<(Vec<Compilation>, Vec<anyhow::Error>)> {
        let flags = self.shader.flags();
        let mut found: Vec<_> = self
            .paths
            .iter()
            .filter(|it| *it != "-")
            .flat_map(|it| shaders::find(it, &flags))
            .collect();
        for path in &self.commands {
            found.extend(flags::read_commands(path, &flags)?);
        }
        let mut failures = Vec::new();
        Ok((
            found
                .into_iter()
                .filter_map(|it| it.map_err(|error| failures.push(error)).ok())
                .collect(),
            failures,
        ))
    }

    fn texts(&self) -> Result<Vec<(&'static str, String)>> {
        let mut texts: Vec<_> = self.text.iter().map(|text| ("<text>", text.clone())).collect();
        let has_no_input = texts.is_empty()
            && [&self.paths, &self.requests, &self.commands].iter().all(|it| it.is_empty());
        if has_no_input || self.paths.iter().any(|it| it == "-") {
            ensure!(!self.fix && !self.diff, "--fix and --diff need shader files");
            ensure!(
                !has_no_input || !std::io::stdin().is_terminal(),
                "name a shader or a folder, or pass -e TEXT"
            );
            texts.push(("<stdin>", read_standard_input()?));
        }
        Ok(texts)
    }
}

impl Run<'_> {
    fn print(&mut self, print: impl FnOnce(&mut Printer<'_>) -> std::io::Result<()>) {
        if self.printed.is_ok() {
            self.printed = print(&mut self.printer);
        }
    }

    fn report(&mut self, mut checked: Checked) {
        self.acceptor.signature(&mut checked);
        self.summary.signatures += 1;
        self.summary.uses += checked.uses.len();
        self.summary.count(&checked.findings);
        self.print(|printer| printer.signature(&checked));
    }

    /// Returns the tree as it is afterwards.
    fn fix(&mut self, tree: Tree, compilations: &[Compilation]) -> Tree {
        let changes = fix::plan(&tree.sources, &tree.rewrites);
        for change in &changes {
            match change.write() {
                Ok(()) => self.print(|printer| {
                    printer.remark(&format!("fixed {}", files::shown(&change.path)))
                }),
                Err(error) => self.failures.push(error),
            }
        }
        if changes.is_empty() { tree } else { Tree::check(compilations, &self.compilers) }
    }

    fn shaders(&mut self, mut tree: Tree) {
        self.read = tree.sources.names();
        (self.summary.files, self.summary.shaders) = (tree.sources.files_read(), tree.shaders());
        self.summary.left_out = tree.sources.left_out();
        for problem in &mut tree.problems {
            self.acceptor.problem(problem);
            self.print(|printer| printer.finding(problem, None));
        }
        self.summary.count(&tree.problems);
        tree.signatures.into_iter().for_each(|checked| self.report(checked));
        self.failures.extend(tree.failures);
    }

    fn requests(&mut self, path: &Path) -> Result<()> {
        let name = if path == "-" { "<stdin>".into() } else { files::shown(path) };
        let mut input: Box<dyn BufRead> = if path == "-" {
            Box::new(std::io::stdin().lock())
        } else {
            Box::new(BufReader::new(std::fs::File::open(path)?))
        };
        // PowerShell redirects output as UTF-16, which cannot be read a line at a time.
        if matches!(
            input.fill_buf()?,
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0, b'{', ..] | [b'{', 0, ..]
        ) {
            input = Box::new(std::io::Cursor::new(
                encoding::decode(&files::read_from(input, limits::COMMANDS_FILE)?)?.0,
            ));
        }
        for number in 1.. {
            let Some(line) = files::read_line(&mut input)?.filter(|_| self.printed.is_ok()) else {
                break;
            };
            let line = line.with_context(|| format!("line {number}"))?;
            match protocol::parse_request(&line) {
                Ok(request) => {
                    self.report(signature::check(&request, &self.compilers, &name, Some(number)))
                }
                Err(_) if line.trim_ascii().is_empty() => {}
                Err(error) => self.failures.push(error.context(format!("{name}:{number}"))),
            }
            ensure!(
                self.failures.len() < 100,
                "over 100 lines are no request; the first: {:#}",
                self.failures[0]
            );
        }
        self.read.push(name);
        Ok(())
    }

    fn finish(mut self, baseline_to_write: Option<&Path>) -> Result<bool> {
        // A run that could not read everything would take what it missed for mended.
        if let Some(path) =
            baseline_to_write.filter(|_| self.failures.is_empty() && self.printed.is_ok())
        {
            self.acceptor.write_baseline(path, &self.read)?;
        } else if let stale @ 1.. = self.acceptor.count_stale(&self.read) {
            let remark = format!(
                "findings in the baseline that no longer occur: {stale}; --update-baseline drops them"
            );
            self.print(|printer| printer.remark(&remark));
        }
        let printed = self
            .printed
            .and_then(|()| self.printer.finish(&self.summary, self.failures.is_empty()));
        let last = self.failures.pop();
        self.failures.iter().for_each(exit::complain);
        last.map_or(Ok(()), Err)?;
        printed?;
        Ok(self.summary.errors == 0)
    }
}

fn print_diff(out: &mut dyn Write, tree: &Tree) -> std::io::Result<()> {
    for change in fix::plan(&tree.sources, &tree.rewrites) {
        let name = files::shown(&change.path);
        for line in terminal::diff(&change.old, &change.new, [&name, &name]).split_inclusive('\n') {
            // Tabs and line ends stay as they are, so that the patch applies.
            let body = line.trim_end_matches(['\r', '\n']);
            let shown: Vec<_> = body.split('\t').map(text::one_line).collect();
            write!(out, "{}{}", shown.join("\t"), &line[body.len()..])?;
        }
    }
    Ok(())
}
