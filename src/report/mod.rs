//! Results as people and other programs read them. Users' text is made safe in each, as it is shown.

pub mod catalogue;
#[cfg(feature = "cli")]
pub mod compare;
pub mod exit;
#[cfg(feature = "cli")]
pub mod findings;
#[cfg(feature = "cli")]
pub mod html;
#[cfg(feature = "cli")]
pub mod junit;
pub mod markdown;
pub mod terminal;
