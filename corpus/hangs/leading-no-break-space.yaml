about: A character beyond ASCII before an element hangs clang.
source: "\u00a0CBV(b0)"
expect:
  dxc: {code: 4612, message: "Unexpected token '\u00a0CBV\\(b0\\)' when parsing root signature"}
  clang: hung
