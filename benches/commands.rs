//! `cargo bench --bench commands -- [--clang PATH] [--dxc PATH]`
//!
//! Times every command on one generated signature and on thousands, to show which is furthest
//! behind. The commands that need a real compiler run only if it is given.

mod common;
#[path = "common/timing.rs"]
mod timing;

use std::error::Error;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use rootsig::{Compiler, Request, Status};
use tempfile::TempDir;

use self::timing::fastest;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const ROOTSIG: &str = env!("CARGO_BIN_EXE_rootsig");
const LARGE: usize = 5000;
const ROUNDS: usize = 3;

/// They run in this order, in a folder that [`write_inputs`] has filled. `COUNT` is the number of
/// signatures, `OUT` a path that is new in each round, and `SERVE` runs our model of clang.
const COMMANDS: &[&str] = &[
    "bless --root .",
    "test --root .",
    "test --root . --as spec --json report.json --html OUT",
    "test --root . --as clang --exec SERVE",
    "compare report.json report.json",
    "export --root . --format lit --out OUT",
    "export --root . --format lit --group --out OUT",
    "export --root . --format filecheck --out OUT",
    "export --root . --format json --out OUT",
    "import shaders --root OUT",
    "explain 4612 --root .",
    "diagnostics --root .",
    "fuzz -n COUNT --out OUT",
    "check shaders",
    "check --requests requests.jsonl --format json",
    "compile ranges.hlsl -o ranges.bin",
    "decode ranges.bin",
    "diff ranges.bin ranges.hlsl",
    "serve --compiler dxc",
];

/// The unit of the last column.
const BASELINE: &str = "test --root .";

fn main() -> Result<()> {
    let Some(arguments) = common::arguments() else { return Ok(()) };
    let mut commands: Vec<Vec<String>> =
        COMMANDS.iter().map(|command| words(command).collect()).collect();
    for [flag, program] in arguments.as_chunks().0 {
        // The commands run in another folder.
        let program =
            fs::canonicalize(program).map_or(program.clone(), |it| it.display().to_string());
        let with_compiler =
            |command| words(command).chain([flag.clone(), program.clone()]).collect();
        commands.push(with_compiler(BASELINE));
        if flag == "--dxc" {
            commands.push(with_compiler("check shaders"));
        }
    }

    let (small, large) = (write_inputs(1)?, write_inputs(LARGE)?);
    let mut rows = Vec::new();
    for command in &commands {
        let times =
            [time_to_run(command, small.path(), 1)?, time_to_run(command, large.path(), LARGE)?];
        rows.push((command.join(" "), times));
    }
    let (_, [_, baseline]) =
        *rows.iter().find(|(name, _)| name == BASELINE).ok_or("no baseline")?;
    println!("Milliseconds for 1 signature and for {LARGE}, and the second over that of `test`");
    for (name, [small, large]) in rows {
        let ratio = large.div_duration_f64(baseline);
        println!("{:5} {:6} {ratio:6.2}  {name}", small.as_millis(), large.as_millis());
    }
    Ok(())
}

fn words(command: &str) -> impl Iterator<Item = String> {
    command.split(' ').map(String::from)
}

fn time_to_run(command: &[String], folder: &Path, count: usize) -> Result<Duration> {
    let outputs = TempDir::new()?;
    let mut round = 0;
    Ok(fastest(ROUNDS, || {
        round += 1;
        let arguments = command.iter().map(|word| match word.as_str() {
            "COUNT" => count.to_string(),
            "OUT" => outputs.path().join(round.to_string()).display().to_string(),
            "SERVE" => format!("\"{ROOTSIG}\" serve --compiler clang"),
            _ => word.clone(),
        });
        let mut process = Command::new(ROOTSIG);
        process.args(arguments).current_dir(folder).stdout(Stdio::null());
        process.stdin(File::open(folder.join("requests.jsonl")).expect("it has been written"));
        let output = process.output().expect("cannot start rootsig");
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(matches!(output.status.code(), Some(0 | 1)), "{process:?}: {errors}");
    }))
}

/// Writes `count` signatures as cases, as shaders and as requests, and one with that many ranges.
fn write_inputs(count: usize) -> Result<TempDir> {
    let folder = TempDir::new()?;
    let write = |name: &str, text: String| fs::write(folder.path().join(name), text);
    fs::create_dir(folder.path().join("corpus"))?;
    fs::create_dir(folder.path().join("shaders"))?;

    // Not every generated signature makes a case.
    let fuzz = ["fuzz", "--print", "-n", &(3 * count + 100).to_string()];
    let generated = String::from_utf8(Command::new(ROOTSIG).args(fuzz).output()?.stdout)?;
    let usable = generated.lines().filter_map(|line| {
        let request: Request = serde_json::from_str(line).ok()?;
        Some((line, case(&request)?, shader(&request.source)))
    });
    let mut requests = String::new();
    for (index, (line, case, shader)) in usable.take(count).enumerate() {
        write(&format!("corpus/case{index}.yaml"), case)?;
        write(&format!("shaders/{index}.hlsl"), shader)?;
        requests += &format!("{line}\n");
    }
    assert_eq!(requests.lines().count(), count);
    write("requests.jsonl", requests)?;

    let ranges: Vec<_> = (0..count).map(|register| format!("SRV(t{register})")).collect();
    write("ranges.hlsl", shader(&format!("DescriptorTable({})", ranges.join(", "))))?;
    Ok(folder)
}

/// `None` unless the request is plain text with the default settings, which each release accepts or
/// rejects.
fn case(request: &Request) -> Option<String> {
    let is_plain = request.source.bytes().all(|byte| (b' '..=b'~').contains(&byte));
    if !is_plain || *request != Request::new(&request.source) {
        return None;
    }
    let mut text = format!("about: Generated.\nsource: {:?}\nexpect:\n", request.source);
    for release in Compiler::ALL {
        let outcome = release.run(request);
        let verdict = match outcome.status {
            Status::Accepted => "accepted".into(),
            Status::Rejected => format!("{{id: {}}}", outcome.diagnostics.first()?.id.as_ref()?),
            _ => return None,
        };
        text += &format!("  {release}: {verdict}\n");
    }
    Some(text)
}

fn shader(signature: &str) -> String {
    format!("[RootSignature({signature:?})] [numthreads(1, 1, 1)] void main() {{}}\n")
}
