about: clang takes a register's second point for a float's suffix.
source: CBV(b1..)
expect:
  dxc: {code: 4612, message: "Unexpected token '\\.'"}
  clang: {message: "invalid suffix '\\.' on floating constant"}
