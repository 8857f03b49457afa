//! `rootsig explain`.

use std::io::Write;

use anyhow::{Result, bail};

use super::built_in;
use crate::check::catalogue;
use crate::divergence::Cause;

/// Explain a divergence, a DXC error code or another finding, or list them all
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  rootsig explain octal-number\n  rootsig explain 4613")]
pub struct Arguments {
    /// What `rootsig check` prints in brackets
    id: Option<String>,
}

const NEVER_RAISED: &str = "DXC defines this code, and never raises it.";

/// DXC's codes, which it never prints, and the findings that are no divergence.
const OTHERS: [(&str, &str); 18] = [
    (
        "4612",
        "DXC met a token or a value that cannot stand there, or a parameter given twice, as in `CBV(b0 space=1)`.",
    ),
    ("4613", "DXC met a second `RootFlags`. Join the flags with `|` in one."),
    ("4614", NEVER_RAISED),
    ("4615", NEVER_RAISED),
    ("4616", "DXC found no register in an element, or no `num32BitConstants` in `RootConstants`."),
    ("4617", "DXC met a register with the wrong letter: CBV takes b, SRV t, UAV u and Sampler s."),
    ("4618", NEVER_RAISED),
    ("4619", "DXC met `flags` on a root descriptor under version 1.0, which has none."),
    ("4620", "DXC met `flags` on a descriptor range under version 1.0, which has none."),
    ("4621", "DXC met `LOCAL_ROOT_SIGNATURE` in an attribute or a `GlobalRootSignature`."),
    ("5000", NEVER_RAISED),
    (
        "rejected",
        "A compiler rejects the signature, and no divergence accounts for that. It stands for the diagnostics in --allow and baselines.",
    ),
    (
        "too-large",
        "The signature is over Direct3D's limit of 64 DWORDs, which neither compiler checks.",
    ),
    (
        "unresolved",
        "An attribute's argument is no string after preprocessing. It usually needs a -D or an -I.",
    ),
    (
        "missing-include",
        "An include was not found, and the scan went on without it. Pass its folder with -I.",
    ),
    ("not-found", "-E or -rootsig-define names something that the shader does not have."),
    (
        "ignored-attribute",
        "The attribute is in another letter case than `RootSignature`, so both compilers ignore it.",
    ),
    ("preprocessor", "An `#error` is active, or a directive or a macro's use is malformed."),
];

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Result<bool> {
        let all = || Cause::ALL.iter().map(|cause| (cause.name(), cause.summary())).chain(OTHERS);
        let Some(id) = self.id else {
            all().try_for_each(|(id, summary)| writeln!(out, "{id:24}{summary}"))?;
            return Ok(true);
        };
        if let Ok(cause) = id.parse::<Cause>() {
            writeln!(
                out,
                "{cause} ({}): {}\n\n{}\n",
                cause.severity(),
                cause.summary(),
                cause.explanation()
            )?;
            for example in
                catalogue::examples(&built_in::corpus())?.get(&cause).into_iter().flatten().take(1)
            {
                example
                    .show()
                    .lines()
                    .try_for_each(|line| writeln!(out, "{}", format!("    {line}").trim_end()))?;
            }
            writeln!(out, "\n{}", cause.remedy())?;
        } else if let Some((id, text)) =
            OTHERS.iter().find(|(it, _)| *it == id.trim_start_matches(['X', 'x']))
        {
            writeln!(out, "{id}: {text}")?;
        } else {
            let nearest = all()
                .map(|(it, _)| it)
                .min_by_key(|it| strsim::damerau_levenshtein(it, &id))
                .unwrap_or_default();
            bail!(
                "there is no id `{id}`; the nearest is `{nearest}`, and `rootsig explain` lists them all"
            );
        }
        Ok(true)
    }
}
