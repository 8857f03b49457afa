about: Unlike a keyword, a register's letter must be lower case.
source: CBV(B0)
expect:
  dxc: {id: dxc-unexpected-token, message: "'B0'"}
  clang: {id: err_hlsl_invalid_token}
