//! What the benchmarks share.

/// The arguments after `cargo bench --`, or `None` if there is nothing to measure.
///
/// `cargo test --all-targets` runs each benchmark too. Only `cargo bench` passes `--bench`.
pub fn arguments() -> Option<Vec<String>> {
    let (bench_flags, arguments): (Vec<_>, _) =
        std::env::args().skip(1).partition(|argument| argument == "--bench");
    (!bench_flags.is_empty()).then_some(arguments)
}
