//! Work on all cores. The `conformance` feature alone has no thread pool, since its test runner
//! already runs the cases side by side.

/// The results are in the order of the items.
pub fn map<T: Send, U: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> U + Sync,
) -> Vec<U> {
    #[cfg(feature = "cli")]
    use rayon::prelude::*;
    #[cfg(feature = "cli")]
    let items = Vec::from_iter(items).into_par_iter();
    #[cfg(not(feature = "cli"))]
    let items = items.into_iter();
    items.map(&work).collect()
}
