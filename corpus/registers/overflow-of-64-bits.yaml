about: A register of 2^64 + 1 does not wrap to 1.
source: CBV(b18446744073709551617)
expect:
  dxc: {code: 4612, message: "Unexpected token 'b18446744073709551617'"}
  clang: {message: "integer literal is too large to be represented as a 32-bit signed integer type"}
