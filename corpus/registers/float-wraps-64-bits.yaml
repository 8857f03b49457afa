about: clang sums a register of up to 19 characters in 64 bits, so a float's spelling can wrap into range.
source: CBV(b657.1309012e+000000)
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\.1309012e\\+000000'"}
  clang: {fields: {parameters: [{register: 22695104}]}}
excused:
  clang-with-assertions: clang asserts that a register is an integer literal
