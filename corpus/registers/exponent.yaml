about: clang counts the e of b1e1 as a digit worth 14, and DXC stops before it.
source: CBV(b1e1)
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 241}]}}
excused:
  clang-with-assertions: clang asserts that a register is an integer literal
