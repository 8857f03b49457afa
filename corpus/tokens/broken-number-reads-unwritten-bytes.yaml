about: DXC quotes a broken number that is its first token from a buffer never written.
source: "-"
expect:
  dxc: {code: 4612, message: "Unexpected token '-"}
  clang: {message: "invalid parameter of RootSignature"}
