//! The real compilers on the same workload, each with its start-up left out.

use std::process::Command;
use std::time::Duration;

use rootsig::Request;

use super::{Result, fastest};

/// One run of the front end over all the signatures, less a run over as many empty ones.
pub fn clang(program: &str, requests: &[Request]) -> Result<Duration> {
    let file = tempfile::NamedTempFile::new()?;
    let time = |sources: Vec<&str>| -> Result<Duration> {
        std::fs::write(file.path(), rootsig::harness::clang_batch(&sources))?;
        let mut command = rootsig::harness::clang_front_end(program.as_ref());
        command.args(["-w", "-fsyntax-only"]);
        let mut succeeded = command.arg(file.path()).output()?.status.success();
        let time = fastest(5, || succeeded &= command.output().is_ok_and(|it| it.status.success()));
        if succeeded { Ok(time) } else { Err("clang rejects the workload".into()) }
    };
    let sources = requests.iter().map(|it| it.source.as_str()).collect();
    Ok(time(sources)?.saturating_sub(time(vec![""; requests.len()])?))
}

/// `-T rootsig_1_1` on each signature, in one process. The script does the timing.
pub fn dxc(library: &str, requests: &[Request]) -> Result<Duration> {
    let file = tempfile::NamedTempFile::new()?;
    serde_json::to_writer(&file, requests)?;
    let mut command = Command::new("python3");
    let output = command
        .args(["-c", include_str!("libdxcompiler.py"), library])
        .arg(file.path())
        .output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok(Duration::try_from_secs_f64(String::from_utf8(output.stdout)?.trim().parse()?)?)
}
