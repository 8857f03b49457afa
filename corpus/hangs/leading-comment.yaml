about: A comment before an element hangs clang.
source: /*c*/CBV(b0)
expect:
  dxc: {code: 4612, message: "Unexpected token '/\\*c\\*/CBV\\(b0\\)' when parsing root signature"}
  clang: hung
