about: A point after a non-zero register overflows in clang.
source: CBV(b1.)
expect:
  dxc: {code: 4612, message: "Unexpected token '\\.'"}
  clang: {message: "integer literal is too large to be represented as a 32-bit signed integer type"}
excused:
  clang-with-assertions: clang asserts that a register is an integer literal
