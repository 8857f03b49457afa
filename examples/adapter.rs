//! An adapter that puts a parser behind `rootsig test --exec`. Here the parser is rootsig's own:
//! replace the body of `answer` with a call to yours.
//!
//! ```text
//! cargo build --example adapter
//! rootsig test --exec target/debug/examples/adapter --as dxc
//! ```

use std::io::{self, Write};

use rootsig::{Compiler, Request};
use serde_json::{Value, json};

/// It leaves out codes, ids and blobs, as any adapter may.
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

fn main() -> io::Result<()> {
    let mut out = io::stdout().lock();
    for line in io::stdin().lines() {
        let reply = match serde_json::from_str(&line?) {
            Ok(request) => answer(&request),
            Err(error) => json!({"error": error.to_string()}),
        };
        writeln!(out, "{reply}")?;
        // The harness sends no more until it has this line.
        out.flush()?;
    }
    Ok(())
}
