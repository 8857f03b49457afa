//! `rootsig explain`.

use std::io::Write;

use anyhow::Result;

use crate::check;
use crate::support::exit::Conclusion;

/// Explain an id that `rootsig check` prints, or list them all
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  rootsig explain octal-number\n  rootsig explain 4613")]
pub struct Arguments {
    /// A divergence, a DXC error code, a clang diagnostic or one of rootsig's own checks
    id: Option<String>,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Result<Conclusion> {
        check::explain(out, self.id.map(|id| id.parse()).transpose()?)?;
        Ok(Conclusion::Success)
    }
}
