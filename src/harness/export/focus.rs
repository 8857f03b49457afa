//! Which fields of a signature a test checks.

use serde_json::Value;

use crate::Compiler;
use crate::harness::cases::case::Case;
use crate::harness::cases::verdict::Verdict;
use crate::signature::Site;

pub enum Focus {
    Everything,
    /// The fields that the case's verdict names, which are what the case is about.
    Named(Value),
    /// For a verdict that names no fields: every register, and each field whose name occurs in this
    /// text, which is the case's input in lower case.
    Spelt(String),
}

impl Focus {
    /// A verdict that rejects the case names no fields, so those of another release's verdict are used.
    pub fn of(case: &Case, release: Compiler) -> Self {
        let verdicts = case.expect.get(release).into_iter().chain(case.expect.0.values().rev());
        let mut named = verdicts.filter_map(|verdict| match verdict {
            Verdict::Accepted { fields, .. } => fields.as_ref(),
            Verdict::Rejected { .. } | Verdict::Status(_) => None,
        });
        match named.next() {
            Some(fields) => Self::Named(serde_json::json!(fields)),
            None => Self::Spelt(case.input.text().to_lowercase()),
        }
    }

    /// Whether a test checks `field`, a key of the decoded signature. `site` is `None` for a field of the
    /// signature itself, such as its root flags.
    pub fn has(&self, site: Option<Site>, field: &str) -> bool {
        let fields = match self {
            Self::Everything => return true,
            Self::Spelt(text) => {
                return field == "register" || text.contains(&field.replace('_', ""));
            }
            Self::Named(fields) => fields,
        };
        let fields = match site {
            None => fields,
            Some(Site::Parameter(index)) => &fields["parameters"][index],
            Some(Site::Range { parameter, slot }) => {
                &fields["parameters"][parameter]["ranges"][slot]
            }
            Some(Site::Sampler(index)) => &fields["static_samplers"][index],
        };
        fields.get(field).is_some()
    }
}

/// The keys of a static sampler's fields, in the order of its words.
pub const SAMPLER_FIELDS: [&str; 14] = [
    "filter",
    "address_u",
    "address_v",
    "address_w",
    "mip_lod_bias",
    "max_anisotropy",
    "comparison_func",
    "border_color",
    "min_lod",
    "max_lod",
    "register",
    "space",
    "visibility",
    "flags",
];
