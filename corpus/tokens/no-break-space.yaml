about: A no-break space is not white space.
source: "CBV(b0)\u00a0"
expect:
  dxc: {code: 4612, message: "Expected ',', found: '\u00a0'"}
  clang: {message: "expected end of stream or ','"}
