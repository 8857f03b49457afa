about: A dash does not make a range of registers.
source: CBV(b1-2)
expect:
  dxc: {code: 4612, message: "Unexpected token '-2'"}
  clang: {message: "invalid suffix '-2' on integer constant"}
