//! An adapter that connects a parser to `rootsig test --exec`. Here the parser is rootsig's own:
//! replace the body of `answer` with a call to yours.
//!
//! ```text
//! cargo build --example adapter
//! rootsig test --exec target/debug/examples/adapter --as dxc
//! ```

use std::io::{self, Write};

use rootsig::{Compiler, Request};
use serde_json::{Value, json};

/// Codes, ids and blobs are optional, and this adapter leaves them out.
fn answer(request: &Request) -> Value {
    let parsed = Compiler::Dxc1_9.run(request);
    let diagnostics = parsed.diagnostics.iter();
    let diagnostics = diagnostics.map(|it| json!({"severity": "error", "message": it.message}));
    json!({
        "status": parsed.status,
        "diagnostics": diagnostics.collect::<Vec<_>>(),
        "signature": parsed.signature,
    })
}

/// Answers each line of standard input.
pub fn main() -> io::Result<()> {
    let mut out = io::stdout().lock();
    for line in io::stdin().lines() {
        let reply = match serde_json::from_str(&line?) {
            Ok(request) => answer(&request),
            Err(error) => json!({"error": error.to_string()}),
        };
        writeln!(out, "{reply}")?;
        // The harness waits for this line before it sends the next request.
        out.flush()?;
    }
    Ok(())
}
