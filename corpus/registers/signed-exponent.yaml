about: An exponent's sign overflows clang's register and starts a new token in DXC.
source: CBV(b1e+1)
expect:
  dxc: {code: 4612, message: "Unexpected token '\\+1'"}
  clang: {message: "integer literal is too large to be represented as a 32-bit signed integer type"}
excused:
  clang-with-assertions: clang asserts that a register is an integer literal
