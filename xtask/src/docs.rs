//! Writes the pages of the manual that come from the rules and the corpus.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use regex::regex;
use rootsig::Family;
use rootsig::check::{Category, Rule, markdown_section};
use rootsig::harness::{
    Conclusion, Corpus, Ruling, cases_by_cause, diagnostics_markdown, open_bugs,
};

const NOTICE: &str = "<!-- Written by `cargo xtask docs`. Do not edit. -->";

pub fn run(out: &mut dyn Write, root: &Path, check_only: bool) -> Result<Conclusion> {
    let mut is_stale = false;
    let (bugs, readme) = bugs_and_readme(root)?;
    for (name, page) in [
        ("docs/rules.md", rules()),
        ("docs/diagnostics.md", diagnostics(root)?),
        ("docs/divergences.md", divergences(root)?),
        ("docs/bugs.md", bugs),
        ("README.md", readme),
    ] {
        let path = root.join(name);
        let old = std::fs::read_to_string(&path).unwrap_or_default();
        let state = if old.replace("\r\n", "\n") == page {
            "is current"
        } else if check_only {
            is_stale = true;
            "is stale: run `cargo xtask docs`"
        } else {
            std::fs::write(&path, page).with_context(|| format!("cannot write {name}"))?;
            "was written"
        };
        writeln!(out, "{name} {state}")?;
    }
    Ok(Conclusion::success_if(!is_stale))
}

/// A row for each rule of a category. `page` has their sections, and is empty for the table's own page.
fn table(category: Category, page: &str) -> String {
    let row = |rule: Rule| {
        // A rule with no section has its anchor in its row, so that a link to it still works.
        let anchor = format!("<a id=\"{rule}\"></a>");
        let id = if has_section(rule) {
            format!("[`{rule}`]({page}#{rule})")
        } else if let Some(diagnostic) = rule.diagnostics().next() {
            format!("{anchor}[`{rule}`](diagnostics.md#{})", diagnostic.family)
        } else {
            format!("{anchor}`{rule}`")
        };
        format!("| {id} | {} | {} |\n", rule.severity(), rule.summary())
    };
    let rows: String = Rule::all().filter(|rule| rule.category() == category).map(row).collect();
    format!("| Id | Severity | Summary |\n|---|---|---|\n{rows}")
}

/// DXC's codes and clang's ids are on the page of diagnostics instead.
fn has_section(rule: Rule) -> bool {
    let is_dxc_code = rule.id().parse::<u32>().is_ok();
    !is_dxc_code && rule.diagnostics().next().is_none()
}

fn rules() -> String {
    let own =
        Rule::all().filter(|rule| rule.category() != Category::Divergence && has_section(*rule));
    format!(
        "{NOTICE}\n\n# Rules\n\n\
         Every finding of [`rootsig check`](checking.md) has one of these ids. `rootsig explain`, `--allow` and\n\
         `--deny` take them all.\n\n\
         **rootsig's own checks**\n\n{}\n**The compilers' errors**\n\n\
         [Diagnostics](diagnostics.md) has the messages behind DXC's codes and clang's ids, with an example of each mistake.\n\n{}\n\
         **[Where DXC and clang disagree](divergences.md)**\n\n{}\n{}",
        table(Category::Rootsig, ""),
        table(Category::Compiler, ""),
        table(Category::Divergence, "divergences.md"),
        own.map(markdown_section).collect::<Vec<_>>().join("\n"),
    )
}

/// Fails if a kind of mistake has no example.
fn diagnostics(root: &Path) -> Result<String> {
    Ok(format!(
        "{NOTICE}\n\n# Diagnostics\n\n\
         A *mistake* is what is wrong with an input, whichever compiler reads it. A *diagnostic* is one message of one\n\
         compiler. Each kind of mistake has an example here, with what {} and {} make of it, and\n\
         [the last section](#all-diagnostics) lists every diagnostic.\n\n\
         Neither compiler prints an id or a code, so rootsig infers them from a message's text. clang's ids are its own.\n\
         DXC and LLVM's back end have none, so theirs are rootsig's. In a template, braces mark what varies.\n\n\
         ```console\n\
         $ rootsig diagnostics                          # every diagnostic, with the cases that raise it\n\
         $ rootsig explain 4613                         # one id or code, with its mistakes and all its cases\n\
         $ rootsig test --dxc dxc --diagnostic 4613     # run those cases\n\
         ```\n\n{}",
        Family::Dxc.newest(),
        Family::Clang.newest(),
        diagnostics_markdown(&Corpus::open(root)?)?,
    ))
}

/// The page of open bugs, and the README with their counts.
fn bugs_and_readme(root: &Path) -> Result<(String, String)> {
    let corpus = Corpus::open(root)?;
    let (clang_count, clang_section) = open_bugs(&corpus, Family::Clang);
    let (dxc_count, dxc_section) = open_bugs(&corpus, Family::Dxc);
    let page = format!(
        "{NOTICE}\n\n# Open bugs\n\n\
         Where each compiler misses the [intended outcome](rulings.md), worst first. The rulings behind this list are\n\
         model-labelled, and have no standing upstream. `rootsig explain ID` prints a report that is ready to paste.\n\n\
         The list comes from the reference parser. `rootsig test --as spec` prints the same for a real build, apart from\n\
         reads and writes outside a buffer, which seldom show.\n{clang_section}{dxc_section}"
    );
    let readme = std::fs::read_to_string(root.join("README.md"))?.replace("\r\n", "\n");
    let counts = regex!(r"clang has \d+ bugs? in \d+ cases?, and DXC has \d+ bugs? in \d+ cases?");
    ensure!(
        counts.is_match(&readme),
        "README.md lacks the sentence to update: `clang has N bugs in N cases, and DXC has ...`"
    );
    let new_counts = format!("clang has {clang_count}, and DXC has {dxc_count}");
    Ok((page, counts.replace(&readme, new_counts).into()))
}

/// Fails if a cause has no case.
fn divergences(root: &Path) -> Result<String> {
    const MAX_LINKS: usize = 4;
    let cases = cases_by_cause(&Corpus::open(root)?)?;
    let mut page = format!(
        "{NOTICE}\n\n# Where DXC and clang disagree\n\n\
         A divergence is an input that both compilers support, and that they neither both reject nor both\n\
         accept with the same meaning. [`rootsig check`](checking.md) finds them, and `rootsig explain ID --advice`\n\
         prints an entry. An error changes the verdict or the meaning, and a warning marks a feature that\n\
         one compiler lacks. Each entry ends with its [ruling](rulings.md), which is model-labelled and has no standing upstream.\n\n{}",
        table(Category::Divergence, "")
    );
    for rule in Rule::all() {
        let Rule::Divergence(cause) = rule else { continue };
        let names =
            cases.get(&cause).with_context(|| format!("no case in the corpus shows `{cause}`"))?;
        let link = |name: &String| format!("[`{name}`](../corpus/{name}.yaml)");
        let mut links: Vec<_> = names.iter().take(MAX_LINKS).map(link).collect();
        if names.len() > MAX_LINKS {
            links.push(format!("and {} more", names.len() - MAX_LINKS));
        }
        let ruling = Ruling::named(cause.name())?;
        let (verdict, basis) = (ruling.verdict(), ruling.linked_basis());
        page += &format!(
            "\n{}\n**Ruling:** {verdict} {basis}\n\nCases: {}.\n",
            markdown_section(rule),
            links.join(", ")
        );
    }
    Ok(page)
}
