about: A point after a non-zero register overflows in clang.
source: CBV(b1.)
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\.'"}
  clang: {id: err_hlsl_number_literal_overflow, message: "32-bit signed integer"}
excused:
  clang-with-assertions: clang asserts that a register is an integer literal
