about: A register must fit 32 bits.
source: CBV(b4294967296)
expect:
  dxc: {code: 4612, message: "Unexpected token 'b4294967296'"}
  clang: {message: "integer literal is too large to be represented as a 32-bit signed integer type"}
