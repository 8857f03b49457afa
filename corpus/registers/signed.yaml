about: A register's number takes no sign.
source: CBV(b+1)
expect:
  dxc: {code: 4612, message: "Unexpected token 'b'"}
  clang: {message: "invalid parameter of CBV"}
