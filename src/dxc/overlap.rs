//! Finds the first claim on a register that is already taken, and the claim that DXC blames.

use super::validate::Site;
use crate::signature::{Register, Visibility};

/// The registers `low..=high` of one class and space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Claim {
    pub low: Register,
    pub high: Register,
    pub visibility: Visibility,
    /// How many claims DXC has checked before this one.
    pub order: usize,
    pub site: Site,
}

impl Claim {
    fn meets(&self, other: &Self) -> bool {
        let stages = [self.visibility, other.visibility];
        self.low.max(other.low) <= self.high.min(other.high)
            && (stages[0] == stages[1] || stages.contains(&Visibility::All))
    }
}

/// The earliest claim that overlaps one before it, and its partner.
pub(super) fn first(claims: &mut [Claim]) -> Option<(Claim, Claim)> {
    claims.sort_unstable_by_key(|claim| claim.low);
    if !any_overlap(claims.iter()) {
        return None;
    }
    // Bisecting on the order keeps this at n log n, where DXC's own order of work would not be.
    let orders: Vec<usize> = (0..claims.len()).collect();
    let order = orders
        .partition_point(|last| !any_overlap(claims.iter().filter(|claim| claim.order <= *last)));
    let new = *claims.iter().find(|claim| claim.order == order)?;

    // A claim for one stage looks at that stage first. One for all stages goes in numeric order.
    let earlier = claims.iter().filter(|claim| claim.order < order && claim.meets(&new));
    let mut old =
        *earlier.min_by_key(|claim| (claim.visibility != new.visibility, claim.visibility))?;
    if new.visibility == Visibility::All {
        // DXC prints the new claim's visibility for both.
        old.visibility = Visibility::All;
    }
    Some((new, old))
}

/// Sweeps claims that are sorted by their first register.
fn any_overlap<'a>(mut sorted: impl Iterator<Item = &'a Claim>) -> bool {
    // Without an overlap so far, the latest claim of a visibility is also its highest.
    let mut latest = [None::<&Claim>; Visibility::ALL.len()];
    let mut highest = Register::NONE;
    sorted.any(|claim| {
        let overlaps =
            claim.low <= highest && latest.iter().flatten().any(|other| other.meets(claim));
        latest[claim.visibility as usize] = Some(claim);
        highest = highest.max(claim.high);
        overlaps
    })
}
