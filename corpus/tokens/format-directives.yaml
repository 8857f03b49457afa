about: DXC quotes printf directives without acting on them.
source: CBV(b0) %s%n%d
expect:
  dxc: {id: dxc-expected-comma, message: "'%s%n%d'"}
  clang: {id: err_expected_either, message: end of stream}
