about: clang counts a point as a digit worth 4294967295, so b0. is out of range without overflowing.
source: CBV(b0.)
expect:
  dxc: {code: 4612, message: "Unexpected token '\\.'"}
  clang: {message: 'value must be in the range \[0, 4294967294]'}
excused:
  clang-with-assertions: clang asserts that a register is an integer literal
