about: clang drops a float's suffix before it reads a register's digits.
source: CBV(b1e1f)
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 241}]}}
excused:
  clang-with-assertions: clang asserts that a register is an integer literal
