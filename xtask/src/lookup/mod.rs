//! Holds the search for resources to a real DXC, on generated shaders that are dense in name lookup
//! or in constant conditions.
//!
//! Each resource has a register of its own, so the registers in the container say which DXC kept.

mod code;
mod conditions;
mod declarations;
mod world;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use rootsig::bindings::{CompiledShader, Resource};
use rootsig::harness::recorder::Headers;
use rootsig::harness::{Conclusion, Settings};
use rootsig::{Family, hlsl};

use crate::record::compiler::RealCompiler;

#[derive(clap::Args)]
pub struct Options {
    /// The dxc to compile them with. 1.6 is too old
    #[arg(long, value_name = "PATH", default_value = "dxc")]
    dxc: PathBuf,
    /// How many shaders DXC must accept. Those that it refuses are replaced
    #[arg(long, default_value_t = 200)]
    count: usize,
    /// The number of the first shader
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Generate conditions on constants, in place of names to look up
    #[arg(long)]
    conditions: bool,
    /// Print the first shader, and compile nothing
    #[arg(long)]
    print: bool,
}

/// A shader that DXC accepts.
struct Compiled {
    seed: u64,
    kept: Vec<Resource>,
    /// `None` if we say that it was not checked.
    listed: Option<Vec<Resource>>,
}

pub fn run(out: &mut dyn Write, options: &Options) -> Result<Conclusion> {
    let generate = if options.conditions { conditions::shader } else { declarations::shader };
    if options.print {
        let (text, arguments) = generate(options.seed);
        write!(out, "// dxc {arguments}\n{text}")?;
        return Ok(Conclusion::success_if(true));
    }
    let dxc = RealCompiler::start(Family::Dxc, &options.dxc, None, Settings::default())?;
    let (mut all, mut next) = (Vec::new(), options.seed);
    while all.len() < options.count {
        let seeds = next..next + (options.count - all.len()) as u64;
        next = seeds.end;
        let results: Vec<_> = seeds
            .into_par_iter()
            .map(|seed| compile(&dxc, seed, generate(seed)))
            .collect::<Result<_>>()?;
        all.extend(results.into_iter().flatten());
        ensure!(
            next - options.seed <= 20 * (all.len() as u64 + 5),
            "DXC refuses nearly every shader"
        );
    }
    let (mut missed, mut listed_in_all, mut dropped, mut with_dropped) = (0, 0, 0, 0);
    for Compiled { seed, kept, listed } in &all {
        let Some(listed) = listed else { continue };
        let covers = |ours: &Resource, it: &Resource| ours == it || *ours == it.with_counter();
        for it in kept.iter().filter(|it| !listed.iter().any(|ours| covers(ours, it))) {
            writeln!(out, "--seed {seed}: missed {it:?}")?;
            missed += 1;
        }
        let extra = listed.len().saturating_sub(kept.len());
        (listed_in_all, dropped, with_dropped) =
            (listed_in_all + listed.len(), dropped + extra, with_dropped + usize::from(extra > 0));
    }
    let (tried, unchecked) =
        (next - options.seed, all.iter().filter(|it| it.listed.is_none()).count());
    writeln!(
        out,
        "DXC accepts {} of {tried} shaders, and {unchecked} of those were not checked",
        all.len()
    )?;
    writeln!(
        out,
        "{missed} resources missed; {listed_in_all} listed, of which DXC drops {dropped}, in {with_dropped} shaders"
    )?;
    Ok(Conclusion::success_if(missed == 0))
}

/// `None` if DXC refuses the shader, or crashes on it.
fn compile(
    dxc: &RealCompiler,
    seed: u64,
    (text, arguments): (String, &str),
) -> Result<Option<Compiled>> {
    let words: Vec<_> = arguments.split(' ').map(String::from).collect();
    let listed = hlsl::used_resources(&text, arguments)?;
    let container = dxc
        .compile_with_dxc(&text, Headers::new(), &words)
        .map(|it| it.container)
        .unwrap_or_default();
    rootsig::harness::recorder::check_interrupt()?;
    if container.is_empty() {
        return Ok(None);
    }
    let kept = CompiledShader::from_container(&container)?
        .context("the container has no PSV0 part")?
        .resources;
    Ok(Some(Compiled { seed, kept, listed }))
}
