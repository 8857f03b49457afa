//! Differential fuzzing: a generator, a minimiser, and runs that compare two implementations.

pub mod differential;
pub mod generate;
mod minimise;
mod mutate;
pub mod new_case;
pub mod reason;
#[cfg(test)]
mod tests;
