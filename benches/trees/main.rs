//! `cargo bench --bench trees -- [--clang PATH FOLDER FLAGS...]`
//!
//! Shows how `rootsig check` scales with a tree and with one shader, in time and in memory. With `--clang`,
//! it compares the check of a real folder with that clang preprocessing the same shaders for
//! cs_6_6. Peak memory comes from GNU time, if that is installed.

mod code;
#[path = "../common/mod.rs"]
mod common;
#[path = "../common/timing.rs"]
mod timing;

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use rayon::prelude::*;

use self::timing::{fastest, time};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const PROGRAM: &str = env!("CARGO_BIN_EXE_rootsig");
const MAIN: &str = "[numthreads(1, 1, 1)] void main() {}\n";

struct Shape {
    name: &'static str,
    /// The larger of the two sizes that are run.
    size: usize,
    /// Writes the tree, and returns the arguments that check it.
    write: fn(&Path, usize) -> Result<Vec<&'static str>>,
}

const SHAPES: [Shape; 6] = [
    Shape { name: "shaders of 53 kB, each with its own names", size: 1000, write: own_names },
    Shape {
        name: "shaders, each with a header in one -I folder",
        size: 20_000,
        write: own_headers,
    },
    Shape {
        name: "command lines, each with its own signature",
        size: 50_000,
        write: command_lines,
    },
    Shape { name: "signatures on one line", size: 50_000, write: one_line },
    Shape { name: "items of rootsig.yaml, each with a ** pattern", size: 1000, write: patterns },
    Shape { name: "items, each with a macro of one header", size: 1000, write: macros },
];

fn own_names(folder: &Path, count: usize) -> Result<Vec<&'static str>> {
    for shader in 0..count {
        let function = |index| {
            let name = format!("{shader:04}_{index:03}");
            format!(
                "#define K{name} {index:03}\nfloat f{name}(float x) {{ return x * K{name} + 1.0; }}\n"
            )
        };
        // This many come to 53 kB.
        let functions: String = (0..690).map(function).collect();
        let text = format!("{functions}[RootSignature(\"CBV(b{shader})\")]\n{MAIN}");
        fs::write(folder.join(format!("{shader}.hlsl")), text)?;
    }
    Ok(vec!["."])
}

fn own_headers(folder: &Path, count: usize) -> Result<Vec<&'static str>> {
    fs::create_dir(folder.join("include"))?;
    for shader in 0..count {
        let header = format!("{shader}.hlsli");
        let definition = format!("#define RS \"CBV(b{shader})\"\n");
        fs::write(folder.join("include").join(&header), definition)?;
        let text = format!("#include \"{header}\"\n[RootSignature(RS)]\n{MAIN}");
        fs::write(folder.join(format!("{shader}.hlsl")), text)?;
    }
    Ok(vec![".", "-I", "include"])
}

fn command_lines(folder: &Path, count: usize) -> Result<Vec<&'static str>> {
    let macros = "#define QUOTE(x) #x\n#define TEXT(x) QUOTE(x)\n";
    fs::write(
        folder.join("a.hlsl"),
        format!("{macros}[RootSignature(\"CBV(b\" TEXT(SLOT) \")\")]\n{MAIN}"),
    )?;
    let line = |slot| format!("dxc -T cs_6_0 -D SLOT={slot} -Fo {slot}.cso a.hlsl\n");
    fs::write(folder.join("commands.txt"), (0..count).map(line).collect::<String>())?;
    Ok(vec!["--commands", "commands.txt"])
}

fn one_line(folder: &Path, count: usize) -> Result<Vec<&'static str>> {
    let function = |index| format!("[RootSignature(\"CBV(b{index})\")] void f{index}() {{}} ");
    fs::write(folder.join("a.hlsl"), (0..count).map(function).collect::<String>())?;
    Ok(vec![".", "--format", "json"])
}

fn patterns(folder: &Path, count: usize) -> Result<Vec<&'static str>> {
    for index in 0..count {
        fs::write(folder.join(format!("{index}.rootsig")), format!("CBV(b{index})"))?;
    }
    items(folder, count, |index| {
        format!("{{shaders: ['**/pass{index}/*.hlsl'], signature: {index}.rootsig}}")
    })
}

fn macros(folder: &Path, count: usize) -> Result<Vec<&'static str>> {
    let definition = |index| format!("#define RS{index} \"CBV(b{index})\"\n");
    fs::write(folder.join("all.hlsli"), (0..count).map(definition).collect::<String>())?;
    items(folder, count, |index| {
        format!("{{shaders: [pass{index}], signature: {{file: all.hlsli, macro: RS{index}}}}}")
    })
}

/// Writes a `rootsig.yaml` with `count` items under `signatures`, and for each a folder with one shader.
fn items(folder: &Path, count: usize, item: fn(usize) -> String) -> Result<Vec<&'static str>> {
    let mut config = String::from("signatures:\n");
    for index in 0..count {
        let pass = folder.join(format!("pass{index}"));
        fs::create_dir(&pass)?;
        fs::write(pass.join("a.hlsl"), MAIN)?;
        config += &format!("- {}\n", item(index));
    }
    fs::write(folder.join("rootsig.yaml"), config)?;
    Ok(Vec::new())
}

fn main() -> Result<()> {
    let Some(arguments) = common::arguments() else { return Ok(()) };
    if let [flag, clang, folder, flags @ ..] = &arguments[..]
        && flag == "--clang"
    {
        return against_clang(clang, folder.as_ref(), flags);
    }
    println!("Time over that for a tenth of the size, and peak memory");
    for Shape { name, size, write } in SHAPES {
        report(name, size, write)?;
    }
    for code::Shape { name, size, declaration, statement } in code::SHAPES {
        report(name, size, |folder, count| {
            fs::write(folder.join("a.hlsl"), code::shader(count, declaration, statement))?;
            Ok(vec!["a.hlsl", "--compiler", "dxc"])
        })?;
    }
    Ok(())
}

/// Prints the time for a tree of this size over that for a tenth of it, and the larger tree's peak memory.
fn report(
    name: &str,
    size: usize,
    write: impl Fn(&Path, usize) -> Result<Vec<&'static str>>,
) -> Result<()> {
    let measure = |count| -> Result<_> {
        let folder = tempfile::tempdir()?;
        let arguments = write(folder.path(), count)?;
        let time = fastest(5, || check(folder.path(), &arguments));
        Ok((time, peak_megabytes(folder.path(), &arguments)))
    };
    let ((small, _), (large, memory)) = (measure(size / 10)?, measure(size)?);
    let memory = memory.map_or("no GNU time".into(), |megabytes| format!("{megabytes} MB"));
    println!("{size:>6} {name:46} {:4.1}  {memory}", large.div_duration_f64(small));
    Ok(())
}

fn against_clang(clang: &str, folder: &Path, flags: &[String]) -> Result<()> {
    let files = walkdir::WalkDir::new(folder).into_iter().flatten().map(|entry| entry.into_path());
    let shaders: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|found| found == "hlsl")).collect();
    let preprocess = |shader| {
        let mut command = Command::new(clang);
        command.args(["-cc1", "-triple", "dxil-pc-shadermodel6.6-compute", "-x", "hlsl", "-Eonly"]);
        run(command.arg("-I").arg(folder).arg(shader)) == Some(0)
    };
    // clang may stop early on these, which would understate the ratio.
    let failures = shaders.par_iter().filter(|shader| !preprocess(*shader)).count();
    let arguments: Vec<_> = ["."].into_iter().chain(flags.iter().map(String::as_str)).collect();
    // The two take turns, since a shared machine's speed drifts by more than their ratio may.
    let (mut theirs, mut ours) = (Duration::ZERO, Duration::ZERO);
    for _ in 0..10 {
        theirs += time(|| shaders.par_iter().for_each(|shader| _ = preprocess(shader)));
        ours += time(|| (0..4).for_each(|_| check(folder, &arguments))) / 4;
    }
    let ratio = theirs.div_duration_f64(ours);
    println!(
        "{} shaders: clang takes {ratio:.1} times as long, and fails on {failures}",
        shaders.len()
    );
    Ok(())
}

fn check(folder: &Path, arguments: &[&str]) {
    let code = run(Command::new(PROGRAM).arg("check").args(arguments).current_dir(folder));
    assert!(matches!(code, Some(0 | 1)), "rootsig could not check the tree");
}

/// Runs it in silence, and returns its exit code.
fn run(command: &mut Command) -> Option<i32> {
    let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
    status.unwrap_or_else(|error| panic!("cannot start {command:?}: {error}")).code()
}

fn peak_megabytes(folder: &Path, arguments: &[&str]) -> Option<usize> {
    let mut command = Command::new("time");
    command.args(["-f", "%M", PROGRAM, "check"]).args(arguments).current_dir(folder);
    let output = command.stdout(Stdio::null()).output().ok()?;
    let kilobytes: usize = String::from_utf8_lossy(&output.stderr).lines().last()?.parse().ok()?;
    Some(kilobytes / 1024)
}
