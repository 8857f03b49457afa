about: An exponent's sign overflows clang's register and starts a new token in DXC.
source: CBV(b1e+1)
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\+1'"}
  clang: {id: err_hlsl_number_literal_overflow, message: "32-bit signed integer"}
excused:
  clang-with-assertions: clang asserts that a register is an integer literal
