//! `rootsig serve`.

use std::io::{BufRead, BufReader, Write};

use anyhow::Result;

use crate::Compiler;
use crate::protocol;
use crate::support::{files, text};

/// Answer a JSON request a line on standard input with a JSON outcome a line
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  echo '{\"source\": \"CBV(b0)\"}' | rootsig serve --compiler dxc"
)]
pub struct Arguments {
    /// The release to answer as: dxc, dxc-1.6, dxc-1.8, dxc-1.9, clang, clang-22 or clang-23
    #[arg(long, value_name = "NAME", value_parser = super::compiler)]
    compiler: Compiler,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Result<bool> {
        let mut input = BufReader::with_capacity(1 << 16, std::io::stdin().lock());
        while let Some(line) = files::read_line(&mut input)? {
            let is_cut_short = line.is_err();
            let answer =
                match line.map_err(Into::into).and_then(|line| protocol::parse_request(&line)) {
                    Ok(request) => text::json(&self.compiler.run(&request))?,
                    Err(error) => text::json(&serde_json::json!({"error": format!("{error:#}")}))?,
                };
            writeln!(out, "{answer}")?;
            // The other side may be waiting for this answer before it sends any more.
            if is_cut_short || !input.buffer().contains(&b'\n') {
                out.flush()?;
            }
            if is_cut_short {
                input.skip_until(b'\n')?;
            }
        }
        Ok(true)
    }
}
