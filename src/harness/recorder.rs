//! What `cargo xtask record` needs to run real compilers and rewrite their recordings.

pub use super::code_page::restore_messages;
pub use super::subjects::external::Dxc;
pub use super::subjects::{BuildKind, Input, Job, NoOutcome, Subject};
pub use crate::hlsl::reproducer::{Layout, Reproducer};
pub use crate::hlsl::shader::{Headers, Shader};
pub use crate::support::command_line::quote_posix;
pub use crate::support::files::write;
pub use crate::support::interrupt::check as check_interrupt;
pub use crate::support::text::{one_line, shortened};
