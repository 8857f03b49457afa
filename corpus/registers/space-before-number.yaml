about: A register's number must touch its letter.
source: CBV(b 0)
expect:
  dxc: {id: dxc-unexpected-token, message: "'b'"}
  clang: {id: err_hlsl_invalid_token}
