//! Values that are known at compile time, and arithmetic on them.

mod float;
mod number;
mod value;

use std::cell::{OnceCell, RefCell};

use rustc_hash::{FxHashMap, FxHashSet};

pub use self::number::Number;
pub use self::value::Constant;
use crate::hlsl::syntax::ScopeId;

/// What has been worked out so far about a shader's constants.
#[derive(Default)]
pub struct Cache {
    pub values: RefCell<FxHashMap<usize, Option<Constant>>>,
    /// Whether the compiler knows a global's value.
    pub is_known: RefCell<FxHashMap<usize, bool>>,
    /// The scopes that have a function.
    pub owners: OnceCell<FxHashSet<ScopeId>>,
}
