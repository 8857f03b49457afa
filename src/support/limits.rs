//! Every limit on input. Each is far above real use, and an error names the one that was exceeded.

use std::fmt;

const MIB: usize = 1 << 20;

/// The largest real signature seen is 8.5 kB.
pub const SIGNATURE: Limit = Limit::bytes(8 * MIB, "a signature");
pub const REQUEST_LINE: Limit = Limit::bytes(16 * MIB, "a request line");
pub const CASE_FILE: Limit = Limit::bytes(4 * MIB, "a case or an expectation");
pub const CONFIG: Limit = Limit::bytes(4 * MIB, "a file of settings");
pub const BASELINE: Limit = Limit::bytes(32 * MIB, "a baseline");
pub const REPORT: Limit = Limit::bytes(512 * MIB, "a report");
pub const SHADER_FILE: Limit = Limit::bytes(16 * MIB, "a shader file");
pub const COMMANDS_FILE: Limit = Limit::bytes(64 * MIB, "a file of command lines");
pub const COMMAND_LINE: Limit = Limit::bytes(MIB, "a command's response files");
pub const COMMAND: Limit = Limit::bytes(4 * MIB, "a command or a variable");
pub const PROJECT_FILE: Limit = Limit::bytes(16 * MIB, "a project, an import or a solution");
/// For a script, a log, a database, or one configuration of a project.
pub const EXPANSION: Limit = Limit::bytes(256 * MIB, "what a build expands to");
pub const SCRIPT_NESTING: Limit = Limit::count(128, "levels of nesting in a script");
pub const PROJECT_NESTING: Limit = Limit::count(128, "levels of nesting in a project");
pub const XML_ATTRIBUTES: Limit =
    Limit::count(128, "attributes of an element, or namespaces in a project");
pub const CONFIGURATIONS: Limit = Limit::count(256, "configurations in a project or a solution");
pub const BUILD_FAILURES: Limit = Limit::count(100_000, "errors and warnings in a build");
pub const COMPILATIONS: Limit = Limit::count(2_000_000, "different compiles in a build");
pub const CONFIGURED_COMPILES: Limit = Limit::count(100_000, "compiles in rootsig.yaml");
pub const REQUESTS_FILE: Limit = Limit::bytes(256 * MIB, "a file of requests");
pub const CONTAINER: Limit = Limit::bytes(64 * MIB, "a container");
pub const YAML_NESTING: Limit = Limit::count(128, "levels of nesting in YAML");
pub const YAML_ALIASES: Limit = Limit::bytes(64 * MIB, "a YAML file's size times its aliases");
pub const INCLUDE_DEPTH: Limit = Limit::count(200, "nested includes");
pub const NESTING: Limit = Limit::count(128, "levels of nesting in macro arguments or a condition");
pub const CODE_NESTING: Limit = Limit::count(128, "levels of nesting in a function");
pub const TYPE_NESTING: Limit = Limit::count(64, "levels of nesting in a type");
pub const TEMPLATE_MEMBERS: Limit = Limit::count(100_000, "members of templates' instances");
pub const INNER_RESOURCES: Limit =
    Limit::count(100_000, "parts of a variable that holds resources");
pub const MEANINGS: Limit = Limit::count(64, "meanings of one name");
pub const REACHED_TOKENS: Limit = Limit::count(16_000_000, "tokens that entry points reach");
pub const SHADER_TOKENS: Limit = Limit::count(4_000_000, "tokens read or expanded in a shader");
pub const SHADER_TEXT: Limit = Limit::bytes(1024 * MIB, "a shader with its includes");
pub const GENERATED_TEXT: Limit =
    Limit::bytes(8 * MIB, "the text that a shader's macros and signatures expand to");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    pub max: usize,
    what: &'static str,
    is_size: bool,
}

impl Limit {
    const fn bytes(max: usize, what: &'static str) -> Self {
        Self { max, what, is_size: true }
    }

    const fn count(max: usize, what: &'static str) -> Self {
        Self { max, what, is_size: false }
    }

    /// Fails if `amount` is over the limit. The error is the limit itself, which prints as a message.
    pub fn check(self, amount: usize) -> Result<(), Self> {
        if amount <= self.max { Ok(()) } else { Err(self) }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_size {
            write!(f, "over the limit of {} MiB for {}", self.max / MIB, self.what)
        } else {
            write!(f, "over the limit of {} {}", self.max, self.what)
        }
    }
}

impl std::error::Error for Limit {}
