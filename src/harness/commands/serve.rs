//! Serves the reference parser over the line protocol.

use std::io::{BufRead, BufReader, Read, Write};

use anyhow::Result;

use crate::Compiler;
use crate::protocol;
use crate::support::exit::Conclusion;
use crate::support::{files, text};

/// Answers each line of `input` with one line, as `rootsig serve` does.
pub fn serve(out: &mut dyn Write, input: &mut dyn Read, compiler: Compiler) -> Result<Conclusion> {
    let mut input = BufReader::with_capacity(1 << 16, input);
    while let Some(line) = files::read_line(&mut input)? {
        let is_too_long = line.is_err();
        let request = line.map_err(Into::into).and_then(|bytes| protocol::parse_request(&bytes));
        let response = match request {
            Ok(request) => text::json(&compiler.run(&request))?,
            Err(error) => text::json(&serde_json::json!({"error": format!("{error:#}")}))?,
        };
        writeln!(out, "{response}")?;
        // The client may be waiting for this response before it sends any more.
        if is_too_long || !input.buffer().contains(&b'\n') {
            out.flush()?;
        }
        if is_too_long {
            input.skip_until(b'\n')?;
        }
    }
    Ok(Conclusion::Success)
}
