//! Works out the types and the constants that are written at a point in the shader.
//!
//! Each needs the other: `float a[N]` has a constant in a type, and `(uint)1.5` a type in a constant.
//! So these files are one recursive descent, as methods of `Context`, which `Context::step` bounds.

mod conversions;
mod expressions;
mod known;
mod types;
