about: A register's number must touch its letter.
source: CBV(b 0)
expect:
  dxc: {code: 4612, message: "Unexpected token 'b'"}
  clang: {message: "invalid parameter of CBV"}
