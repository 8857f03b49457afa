about: clang counts a point as a digit worth 4294967295, so b0. is out of range without overflowing.
source: CBV(b0.)
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\.'"}
  clang: {id: err_hlsl_invalid_rootsig_value, message: '\[0, 4294967294]'}
excused:
  clang-with-assertions: clang asserts that a register is an integer literal
