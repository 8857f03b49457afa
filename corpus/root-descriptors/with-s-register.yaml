about: DXC does not look for an s register in a root descriptor, so it is merely unexpected.
source: CBV(s0)
expect:
  dxc: {code: 4612, message: "Unexpected token 's0'"}
  clang: {message: "invalid parameter of CBV"}
