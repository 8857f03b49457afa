//! LLVM's DirectX back end, which validates a signature again and then serializes it.
//!
//! It repeats most of the front end's checks, so only those that the front end lacks are here.

use crate::BackEnd;
use crate::diagnostics::clang;
use crate::signature::{DescriptorTable, Parameter, Signature, Site, Version};

impl BackEnd {
    /// `signature` is as [`parse`](crate::clang::parse) returns it. That has the default flags filled
    /// in, so the blob has them too, where DXC's has zeros.
    ///
    /// ```
    /// use rootsig::{BackEnd, clang, signature::Version};
    ///
    /// let signature = clang::parse("StaticSampler(s0, flags=UINT_BORDER_COLOR)", Version::V1_1)?;
    /// let message = "Invalid value for Static Sampler Flag: 1".into();
    /// assert_eq!(BackEnd::of(&signature), BackEnd::Rejected { message });
    /// # Ok::<(), clang::Failure>(())
    /// ```
    pub fn of(signature: &Signature) -> Self {
        let mut lines = Vec::new();
        for (site, message) in errors(signature) {
            // LLVM checks the whole table once for each of its ranges, and so repeats its error.
            let count = match site {
                Site::Range { parameter, .. }
                    if let Parameter::Table(table) = &signature.parameters[parameter] =>
                {
                    table.ranges.len()
                }
                _ => 1,
            };
            lines.extend(std::iter::repeat_n(message, count));
        }
        if lines.is_empty() {
            Self::Accepted { blob: signature.to_blob() }
        } else {
            Self::Rejected { message: lines.join("\n") }
        }
    }
}

/// Each error once, in LLVM's order: the tables, and then the samplers.
pub(crate) fn errors(signature: &Signature) -> impl Iterator<Item = (Site, String)> {
    let of_tables = signature.parameters.iter().enumerate().filter_map(|(index, it)| match it {
        Parameter::Table(table) => register_overflow(table, index),
        Parameter::Constants(_) | Parameter::Descriptor(_) => None,
    });
    let has_sampler_flags = signature.version >= Version::V1_2;
    let samplers = signature.static_samplers.iter().map(|it| it.flags.bits()).enumerate();
    let of_samplers = samplers.filter(move |(_, flags)| *flags != 0 && !has_sampler_flags).map(
        |(index, flags)| {
            (Site::Sampler(index), clang::BACK_END_SAMPLER_FLAG.message(&[&flags]).text)
        },
    );
    of_tables.chain(of_samplers)
}

/// Only a table's first such range is reported.
fn register_overflow(table: &DescriptorTable, parameter: usize) -> Option<(Site, String)> {
    let (slot, range) = table.ranges.iter().enumerate().find(|(_, it)| {
        !it.is_unbounded()
            && it.register.checked_add(it.num_descriptors.saturating_sub(1)).is_none()
    })?;
    let message =
        clang::BACK_END_REGISTER_OVERFLOW.message(&[&range.kind, &range.register, &range.space]);
    Some((Site::Range { parameter, slot }, message.text))
}
