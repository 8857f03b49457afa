about: Only b, t, u and s start a register.
source: CBV(c0)
expect:
  dxc: {id: dxc-unexpected-token, message: "'c0'"}
  clang: {id: err_hlsl_invalid_token}
