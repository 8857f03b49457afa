//! Results as people and other programs read them. Users' text is made safe in each, as it is shown.

#[cfg(feature = "cli")]
pub mod compare;
#[cfg(feature = "cli")]
pub mod html;
#[cfg(feature = "cli")]
pub mod junit;
pub mod terminal;
