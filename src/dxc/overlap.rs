//! Finds the first pair of overlapping register ranges that DXC would report.

use crate::signature::{Register, Site, Visibility};

/// The registers `low..=high` of one class and space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Binding {
    pub low: Register,
    pub high: Register,
    pub visibility: Visibility,
    /// How many bindings DXC has checked before this one.
    pub order: usize,
    pub site: Site,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Overlap {
    pub new: Binding,
    /// The earlier binding that DXC names in its message.
    pub old: Binding,
}

impl Binding {
    fn overlaps(&self, other: &Self) -> bool {
        let stages = [self.visibility, other.visibility];
        self.low.max(other.low) <= self.high.min(other.high)
            && (stages[0] == stages[1] || stages.contains(&Visibility::All))
    }
}

/// Finds the first binding that overlaps an earlier one.
pub(super) fn first(bindings: &mut [Binding]) -> Option<Overlap> {
    bindings.sort_unstable_by_key(|binding| binding.low);
    if !any_overlap(bindings.iter()) {
        return None;
    }
    // Bisecting on `order` takes O(n log n), where checking each binding in turn would be
    // quadratic.
    let orders: Vec<usize> = (0..bindings.len()).collect();
    let order = orders.partition_point(|last| {
        !any_overlap(bindings.iter().filter(|binding| binding.order <= *last))
    });
    let new = *bindings.iter().find(|binding| binding.order == order)?;

    // DXC searches the new binding's own visibility first, then the others in numeric order.
    let earlier = bindings.iter().filter(|binding| binding.order < order && binding.overlaps(&new));
    let mut old = *earlier
        .min_by_key(|binding| (binding.visibility != new.visibility, binding.visibility))?;
    if new.visibility == Visibility::All {
        // DXC prints the new binding's visibility for both.
        old.visibility = Visibility::All;
    }
    Some(Overlap { new, old })
}

/// Sweeps bindings that are sorted by their first register.
fn any_overlap<'a>(mut sorted: impl Iterator<Item = &'a Binding>) -> bool {
    // Until there is an overlap, the latest binding of each visibility also ends highest.
    let mut latest = [None::<&Binding>; Visibility::ALL.len()];
    let mut first_free = Register::MIN;
    sorted.any(|binding| {
        let overlaps = binding.low < first_free
            && latest.iter().flatten().any(|other| other.overlaps(binding));
        latest[binding.visibility as usize] = Some(binding);
        first_free = first_free.max(binding.high.successor());
        overlaps
    })
}
