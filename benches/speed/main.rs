//! `cargo bench -- [REQUESTS] [--clang PATH] [--dxc-library PATH]`
//!
//! REQUESTS has a JSON request, or a recording of one, on each line, and may be gzipped. Without
//! it the generator makes the workload. Instructions are counted by valgrind's callgrind, if that
//! is installed, in a second run of this program.

#[path = "../common/mod.rs"]
mod common;
mod peers;
mod scaling;
#[path = "../common/timing.rs"]
mod timing;

use std::error::Error;
use std::hint::black_box;
use std::io::Read;
use std::process::Command;

use rootsig::{Request, clang, dxc};

use self::timing::fastest;

type Result<T> = std::result::Result<T, Box<dyn Error>>;
/// A name, and the work that is measured for one request.
type FrontEnd = (&'static str, fn(&Request));

const FRONT_ENDS: [FrontEnd; 2] = [("dxc", run_dxc), ("clang", run_clang)];

/// Set only in the run under callgrind, to the name of the workload that it is to count.
const WORKLOAD_VARIABLE: &str = "ROOTSIG_BENCH_COUNTED";
/// The name of the workload that REQUESTS gives. The others are in [`scaling`].
const MAIN_WORKLOAD: &str = "usual";

fn run_dxc(request: &Request) {
    let (version, context) = (request.version, request.context);
    let options = dxc::Options { version, context, ..Default::default() };
    drop(black_box(dxc::parse(&request.source, options).map(|signature| signature.to_blob())));
}

fn run_clang(request: &Request) {
    drop(black_box(clang::parse(&request.source, request.version)));
}

fn main() -> Result<()> {
    let Some(mut arguments) = common::arguments() else { return Ok(()) };
    let clang = take_option(&mut arguments, "--clang");
    let dxc_library = take_option(&mut arguments, "--dxc-library");
    let requests = match arguments.first() {
        Some(path) => read(path).map_err(|error| format!("{path}: {error}"))?,
        None => rootsig::harness::generate_valid(1).take(1000).collect(),
    };
    if let Ok(name) = std::env::var(WORKLOAD_VARIABLE) {
        let requests = scaling::workload(&name).map_or(requests, |request| vec![request]);
        FRONT_ENDS.iter().for_each(|(_, run)| counted_by_callgrind(*run, &requests));
        return Ok(());
    }

    let bytes: usize = requests.iter().map(|it| it.source.len()).sum();
    let count = u32::try_from(requests.len())?.max(1);
    println!("{count} signatures, {} bytes on average\n", bytes / count as usize);
    let times = FRONT_ENDS.map(|(_, run)| fastest(50, || requests.iter().for_each(run)));
    let counts = instructions(MAIN_WORKLOAD);
    for (index, ((name, _), time)) in FRONT_ENDS.into_iter().zip(times).enumerate() {
        let each = counts.map(|counts| counts[index] / u64::from(count));
        let each = each.map_or("no valgrind to count".into(), |it| it.to_string());
        println!("{name:6}{each} instructions, {:.2?} a signature", time / count);
    }
    let dxc = dxc_library.map(|path| peers::dxc(&path, &requests)).transpose()?;
    let clang = clang.map(|path| peers::clang(&path, &requests)).transpose()?;
    let peers = [("DXC's library", dxc), ("clang in a batch", clang)];
    for ((label, theirs), ours) in peers.into_iter().zip(times) {
        if let Some(theirs) = theirs {
            println!(
                "{label}: {:.2?} a signature, {:.0} times ours",
                theirs / count,
                theirs.div_duration_f64(ours)
            );
        }
    }
    scaling::print();
    Ok(())
}

/// Removes `flag` and its value from the arguments, and returns the value.
fn take_option(arguments: &mut Vec<String>, flag: &str) -> Option<String> {
    let at = arguments.iter().position(|argument| argument == flag)?;
    arguments.remove(at);
    (at < arguments.len()).then(|| arguments.remove(at))
}

fn read(path: &str) -> Result<Vec<Request>> {
    let bytes = std::fs::read(path)?;
    let mut text = String::new();
    if path.ends_with(".gz") {
        flate2::read::GzDecoder::new(&bytes[..]).read_to_string(&mut text)?;
    } else {
        text = String::from_utf8(bytes)?;
    }
    let request = |line| {
        let value: serde_json::Value = serde_json::from_str(line)?;
        Ok(serde_json::from_value(value.get("request").unwrap_or(&value).clone())?)
    };
    text.lines().map(request).collect()
}

#[inline(never)]
fn counted_by_callgrind(run: fn(&Request), requests: &[Request]) {
    requests.iter().for_each(black_box(run));
}

/// The instructions that each front end takes for a workload, or `None` without valgrind. callgrind
/// writes `counts.1` after the first counted call, and `counts.2` after the second.
fn instructions(workload: &str) -> Option<[u64; 2]> {
    const FUNCTION: &str = "speed::counted_by_callgrind";
    let folder = tempfile::tempdir().ok()?;
    let file = folder.path().join("counts").display().to_string();
    let mut command = Command::new("valgrind");
    command.args(["--tool=callgrind", &format!("--callgrind-out-file={file}")]);
    command.args([format!("--toggle-collect={FUNCTION}"), format!("--dump-after={FUNCTION}")]);
    command.args(std::env::args()).env(WORKLOAD_VARIABLE, workload).output().ok()?;
    let total = |dump: u8| {
        let text = std::fs::read_to_string(format!("{file}.{dump}")).ok()?;
        text.lines().find_map(|line| line.strip_prefix("totals: ")?.trim().parse().ok())
    };
    Some([total(1)?, total(2)?])
}
