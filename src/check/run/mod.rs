//! One run of `rootsig check`, from its inputs to its conclusion.

mod bare;
mod fixes;
mod options;
mod reading;

use std::io::Write;

use anyhow::{Error, Result, anyhow, ensure};

use self::bare::RequestFile;
pub use self::options::{Fixing, Options};
use super::baseline::{Baseline, Update};
use super::findings::bindings;
use super::fix;
use super::formats::{Format, Printer, list};
use super::report::Reporter;
use super::report::policy::Policy;
use crate::support::exit::{self, Conclusion};
use crate::support::interrupt::Interrupted;
use crate::support::progress::Progress;
use crate::{Compiler, Family};

/// Checks every input that can be read, and then fails if any could not be. With a format for
/// programs, such as JSON, the text for people goes to `errors`.
pub fn check(
    out: &mut dyn Write,
    errors: &mut dyn Write,
    options: &Options,
    progress: &dyn Progress,
) -> Result<Conclusion> {
    let compilers = chosen_compilers(options)?;
    let policy = Policy {
        allowed: &options.allowed,
        denied: &options.denied,
        lowered: &[],
        is_strict: options.is_strict,
        baseline: read_baseline(options, &compilers)?,
    };
    // A patch or a list has standard output to itself.
    let mut unused = std::io::sink();
    let (findings, remarks, product): (&mut dyn Write, &mut dyn Write, &mut dyn Write) =
        match options.fixing {
            Fixing::Diff { .. } => (errors, &mut unused, out),
            _ if options.lists => (errors, &mut unused, out),
            Fixing::Off | Fixing::Write => (out, errors, &mut unused),
        };
    let format = if options.lists { Format::Msvc } else { options.format };
    let mut printer = Printer::new(findings, remarks, format);
    printer.omits_accepted = options.omits_accepted;
    let reporter = Reporter::new(&compilers, policy, printer);
    let mut run = Run { options, reporter, lacks_a_name: false, failures: Vec::new() };

    if options.lists {
        return run.list(product, progress);
    }
    if options.updates_baseline {
        // An update accepts every finding, but goes ahead only if the run turns out to be complete.
        run.reporter.hold();
    }
    run.check_shaders(product, progress)?;
    run.fail_if_signature_is_unused();
    for (name, request) in &options.inputs.texts {
        run.check_text(name, request);
    }
    let request_files = run.read_request_files();
    if request_files.iter().all(RequestFile::is_empty) {
        run.fail_if_nothing_was_checked();
    }
    run.settle_update();
    for file in request_files {
        run.check_requests(file);
    }
    run.finish()
}

/// The releases to check against, sorted. Fails if a flag needs DXC and none is among them.
fn chosen_compilers(options: &Options) -> Result<Vec<Compiler>> {
    let mut compilers = options.compilers.clone();
    if compilers.is_empty() {
        compilers = Family::ALL.iter().map(|family| family.newest()).collect();
    }
    compilers.sort();
    compilers.dedup();
    let has_dxc = compilers.iter().any(|it| it.family() == Family::Dxc);
    for (flag, is_given) in
        [("--signature", options.inputs.signature.is_some()), ("--dxc", options.dxc.is_some())]
    {
        ensure!(
            !is_given || has_dxc,
            "{flag} needs a DXC among the compilers, since clang's comparison of resources is not modelled"
        );
    }
    Ok(compilers)
}

fn read_baseline(options: &Options, compilers: &[Compiler]) -> Result<Option<Baseline>> {
    let Some(path) = &options.baseline else { return Ok(None) };
    // A run with a real dxc has fewer findings, and must not drop those of a run without.
    let flag = if options.dxc.is_some() { " --dxc" } else { "" };
    let permutation = (options.inputs.permutation() + flag).trim_start().into();
    Baseline::read(path, compilers, permutation, options.updates_baseline).map(Some)
}

struct Run<'a> {
    options: &'a Options,
    reporter: Reporter<'a>,
    /// Some flag names a function or a macro that its shader lacks.
    lacks_a_name: bool,
    /// What could not be done. The run goes on, and reports these at its end.
    failures: Vec<Error>,
}

impl Run<'_> {
    /// Finding nothing is a failure, unless it is allowed or another failure may be its cause.
    fn fail_as_empty(&mut self, message: &str) {
        if self.failures.is_empty() && !self.options.allows_empty {
            self.failures.push(anyhow!("{message}"));
        }
    }

    fn fail_if_signature_is_unused(&mut self) {
        let summary = &self.reporter.summary;
        if self.options.inputs.signature.is_some()
            && summary.compared == 0
            && !summary.unchecked.keys().any(|it| it.is_partial())
        {
            self.fail_as_empty(
                "no entry point was compared with the signature; check it, and the paths, -E and -T",
            );
        }
    }

    fn fail_if_nothing_was_checked(&mut self) {
        let summary = &self.reporter.summary;
        // Under `--strict`, each shader or entry point with no signature is already an error, so
        // "no signature was found" would add nothing. An update counts no errors, so it does fail.
        let has_unchecked = !summary.unchecked.is_empty() || summary.without_entry_point > 0;
        let is_explained = self.options.is_strict && summary.errors > 0 && has_unchecked;
        let inputs = &self.options.inputs;
        let is_excluded = inputs.unsaved.iter().any(|(path, _)| inputs.is_excluded(path));
        if summary.signatures == 0 && !is_explained && !is_excluded {
            self.fail_as_empty(
                "no signature was found; check the paths, -D and -T, or pass --allow-empty",
            );
        } else if summary.signatures > 0
            && summary.unused == summary.signatures
            && self.lacks_a_name
            && summary.errors == 0
        {
            self.fail_as_empty("no entry point gets a signature; check -E, or pass --allow-empty");
        }
    }

    fn list(mut self, out: &mut dyn Write, progress: &dyn Progress) -> Result<Conclusion> {
        let compilers = self.reporter.compilers;
        let (mut compilations, read_options) = self.find_shaders()?;
        let mut tree = self.read_tree(&mut compilations, &read_options, progress);
        let mut comparisons = bindings::compare(&tree, compilers);
        list::print(out, &tree, &comparisons.unchecked, compilers, self.options.format)?;
        out.flush()?;
        self.reporter.listing_problems(&tree, &mut comparisons);
        self.take_failures(&mut tree, &compilations, &read_options);
        if compilations.is_empty() {
            self.fail_as_empty("no shader was found; check the paths, or pass --allow-empty");
        }
        exit::fail_with_all(self.failures)?;
        Ok(Conclusion::success_if(self.reporter.summary.errors == 0))
    }

    fn check_shaders(&mut self, patch: &mut dyn Write, progress: &dyn Progress) -> Result<()> {
        let inputs = &self.options.inputs;
        let compilers = self.reporter.compilers;
        let (mut compilations, mut read_options) = self.find_shaders()?;
        let mut tree = self.read_tree(&mut compilations, &read_options, progress);
        match self.options.fixing {
            // SARIF offers the edits that `--fix` would make, and no others.
            Fixing::Off if self.options.format == Format::Sarif => {
                self.reporter.safe_edits = Some(fix::plan(&tree, compilers).edits);
            }
            Fixing::Off => {}
            Fixing::Diff { is_for_terminal } => {
                let plan = fix::plan(&tree, compilers);
                self.print_diff(patch, &plan.edits, is_for_terminal)?;
                self.reporter.shown_as_diff = plan.edits;
                self.reporter.declined = Some(plan.declined);
            }
            Fixing::Write => {
                self.fix_files(&mut tree, &mut compilations, &mut read_options, progress)?
            }
        }
        if let Some(dxc) = &self.options.dxc {
            match dxc.settle(&mut tree, &compilations, compilers, progress) {
                Ok(lines) => {
                    for line in &lines {
                        self.reporter.remark(line);
                    }
                }
                Err(error) if error.is::<Interrupted>() => return Err(error),
                Err(error) => self.failures.push(error),
            }
        }
        self.reporter.tree(&tree);
        if let Some(baseline) = &mut self.reporter.policy.baseline {
            baseline.coverage.add_tree(inputs, &tree);
        }
        self.lacks_a_name = tree.lacks_a_name();
        self.take_failures(&mut tree, &compilations, &read_options);
        Ok(())
    }

    /// Call this once every failure is known. After one, an update is cancelled, since the findings
    /// of an input that could not be read would look fixed.
    fn settle_update(&mut self) {
        if let Some(baseline) = &mut self.reporter.policy.baseline
            && !self.failures.is_empty()
        {
            baseline.cancel_update();
        }
        self.reporter.release();
    }

    fn finish_baseline(&mut self, baseline: &Baseline) -> Result<()> {
        if !self.failures.is_empty() {
            if self.options.updates_baseline {
                self.reporter.remark("the baseline was not updated, since the run is incomplete");
            }
        } else if self.options.updates_baseline && !self.reporter.can_print() {
            // Some requests may be unchecked, and a dropped note could not be shown.
            self.failures.push(anyhow!("the baseline was not updated, since the output failed"));
        } else if self.options.updates_baseline {
            let Update { added, dropped, held, losses } = baseline.write()?;
            for loss in &losses {
                self.reporter.remark(loss);
            }
            let held = if held > 0 {
                format!(", {held} kept that another mistake may hide")
            } else {
                "".into()
            };
            self.reporter.remark(&format!(
                "entries in the baseline: {added} added, {dropped} dropped{held}"
            ));
        } else if let stale @ 1.. = baseline.count_stale() {
            self.reporter.remark(&format!(
                "findings in the baseline that no longer occur: {stale}; --update-baseline drops them"
            ));
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Conclusion> {
        if let Some(baseline) = self.reporter.policy.baseline.take() {
            self.finish_baseline(&baseline)?;
        }
        let has_errors = self.reporter.summary.errors > 0;
        let printed = self.reporter.finish(self.failures.is_empty());
        exit::fail_with_all(self.failures).and(printed)?;
        Ok(Conclusion::success_if(!has_errors))
    }
}
