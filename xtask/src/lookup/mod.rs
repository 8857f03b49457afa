//! Tests the search for resources against a real DXC, on generated shaders that are dense in name
//! lookup or in constant conditions. The search may list too many resources, but must miss none.
//!
//! Each resource has a register of its own, so the registers in the container say which DXC kept.
//!
//! docs/evidence.md cites seeds, so a change to the order of the random choices changes its figures.

mod code;
mod conditions;
mod declarations;
mod world;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use rootsig::bindings::{CompiledShader, Resource};
use rootsig::harness::recorder::{Headers, check_interrupt};
use rootsig::harness::{Conclusion, Settings};
use rootsig::{Family, hlsl};

use crate::record::compiler::RealCompiler;

#[derive(clap::Args)]
pub struct Options {
    /// The dxc that compiles the shaders. It must be newer than 1.6
    #[arg(long, value_name = "PATH", default_value = "dxc")]
    dxc: PathBuf,
    /// How many shaders to compare. One that DXC rejects does not count
    #[arg(long, default_value_t = 200)]
    count: usize,
    /// The seed of the first shader. Each later shader has the next seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Generate shaders that test constant conditions instead of name lookup
    #[arg(long)]
    conditions: bool,
    /// Print the first shader, and compile nothing
    #[arg(long)]
    print: bool,
}

/// A shader that DXC accepts.
struct Compiled {
    seed: u64,
    /// The resources in DXC's container.
    kept: Vec<Resource>,
    /// The resources that our search lists, or `None` if it gives up on the shader.
    listed: Option<Vec<Resource>>,
}

pub fn run(out: &mut dyn Write, options: &Options) -> Result<Conclusion> {
    if options.print {
        let (text, arguments) = generate(options, options.seed);
        write!(out, "// dxc {arguments}\n{text}")?;
        return Ok(Conclusion::Success);
    }
    let dxc = RealCompiler::start(Family::Dxc, &options.dxc, None, Settings::default())?;
    let (mut accepted, mut tried) = (Vec::new(), 0);
    while accepted.len() < options.count {
        let (first, lacking) = (options.seed + tried, (options.count - accepted.len()) as u64);
        let seeds = (first..first + lacking).into_par_iter();
        let batch = seeds.map(|seed| compile(&dxc, options, seed)).collect::<Result<Vec<_>>>()?;
        accepted.extend(batch.into_iter().flatten());
        tried += lacking;
        // Give up if fewer than 1 in 20 are accepted, once the first 100 have had their chance.
        ensure!(
            tried <= 100 + 20 * accepted.len() as u64,
            "DXC rejects nearly every shader: check that it is newer than 1.6"
        );
    }
    report(out, &accepted, tried)
}

/// The text of a shader, and its arguments.
fn generate(options: &Options, seed: u64) -> (String, &'static str) {
    if options.conditions { conditions::shader(seed) } else { declarations::shader(seed) }
}

/// `None` if DXC rejects the shader, or crashes on it.
fn compile(dxc: &RealCompiler, options: &Options, seed: u64) -> Result<Option<Compiled>> {
    let (text, arguments) = generate(options, seed);
    let listed = hlsl::used_resources(&text, arguments)?;
    let words: Vec<_> = arguments.split(' ').map(String::from).collect();
    let run = dxc.compile_with_dxc(&text, Headers::new(), &words);
    check_interrupt()?;
    let container = run.map(|run| run.container).unwrap_or_default();
    if container.is_empty() {
        return Ok(None);
    }
    let shader = CompiledShader::from_container(&container)?;
    let kept = shader.context("the container has no PSV0 part")?.resources;
    Ok(Some(Compiled { seed, kept, listed }))
}

/// Prints each resource that the search missed, and then the totals.
fn report(out: &mut dyn Write, accepted: &[Compiled], tried: u64) -> Result<Conclusion> {
    let [mut unchecked, mut missed, mut listed_in_all, mut dropped, mut with_dropped] = [0; 5];
    for Compiled { seed, kept, listed } in accepted {
        let Some(listed) = listed else {
            unchecked += 1;
            continue;
        };
        for resource in kept {
            // The search may also list a counter that DXC drops.
            if !listed.contains(resource) && !listed.contains(&resource.with_counter()) {
                writeln!(out, "--seed {seed}: missed {resource:?}")?;
                missed += 1;
            }
        }
        listed_in_all += listed.len();
        if listed.len() > kept.len() {
            dropped += listed.len() - kept.len();
            with_dropped += 1;
        }
    }
    let count = accepted.len();
    writeln!(
        out,
        "DXC accepts {count} of {tried} shaders, and {unchecked} of those were not checked"
    )?;
    writeln!(
        out,
        "{missed} resources missed; {listed_in_all} listed, of which DXC drops {dropped}, in {with_dropped} shaders"
    )?;
    // A search that gave up on every shader would miss nothing.
    Ok(Conclusion::success_if(missed == 0 && unchecked < count))
}
