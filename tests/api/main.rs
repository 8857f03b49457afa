//! The library, called in this process. One module a topic.
#![cfg(feature = "cli")]

mod conformance;
mod divergences;
mod docs;
mod properties;
mod recordings;
mod rules;
