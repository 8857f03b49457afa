about: An exponent keeps clang from reading a register with a leading zero as octal.
source: CBV(b0E0)
expect:
  dxc: {fields: {parameters: [{register: 0}]}}
  clang: {fields: {parameters: [{register: 140}]}}
excused:
  clang-with-assertions: clang asserts that a register is an integer literal
