about: A register's number takes no sign.
source: CBV(b+1)
expect:
  dxc: {id: dxc-unexpected-token, message: "'b'"}
  clang: {id: err_hlsl_invalid_token}
