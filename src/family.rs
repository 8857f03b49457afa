//! The two compilers. Their releases are in `compiler`.

named_enum! {
    /// A compiler, regardless of release.
    #[non_exhaustive]
    pub enum Family {
        Dxc => "dxc",
        Clang => "clang",
    }
}
