about: A text cut off after a register's letter hangs clang.
source: CBV(b
expect:
  dxc: {code: 4612, message: "Unexpected token 'b'"}
  clang: hung
