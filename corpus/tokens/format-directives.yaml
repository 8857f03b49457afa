about: DXC quotes printf directives without acting on them.
source: CBV(b0) %s%n%d
expect:
  dxc: {code: 4612, message: "Expected ',', found: '%s%n%d'"}
  clang: {message: "expected end of stream or ','"}
