about: A letter alone is no register.
source: CBV(b)
expect:
  dxc: {id: dxc-unexpected-token, message: "'b'"}
  clang: {id: err_hlsl_invalid_token}
