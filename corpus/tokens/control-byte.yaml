about: A control character is not white space.
source: "CBV(b0)\u0001"
expect:
  dxc: {code: 4612, message: "Expected ',', found: '\\x01'"}
  clang: {message: "expected end of stream or ','"}
