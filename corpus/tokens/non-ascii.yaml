about: DXC quotes a character beyond ASCII unchanged.
source: "CBV(b0) \u00e9"
expect:
  dxc: {code: 4612, message: "Expected ',', found: '\u00e9'"}
  clang: {message: "expected end of stream or ','"}
