about: Unlike a keyword, a register's letter must be lower case.
source: CBV(B0)
expect:
  dxc: {code: 4612, message: "Unexpected token 'B0'"}
  clang: {message: "invalid parameter of CBV"}
