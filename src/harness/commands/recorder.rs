//! What `cargo xtask record` needs to run real compilers and rewrite their recordings.

pub use crate::harness::subjects::code_page::restore_messages;
pub use crate::harness::subjects::external::Dxc;
pub use crate::harness::subjects::{BuildKind, Input, Job, NoOutcome, Subject};
pub use crate::hlsl::reproducer::{LiteralPlacement, Reproducer};
pub use crate::hlsl::shader::{Headers, Shader};
pub use crate::support::command_line::quote_posix;
pub use crate::support::files::write;
pub use crate::support::interrupt::check as check_interrupt;
pub use crate::support::text::{one_line, shortened};
