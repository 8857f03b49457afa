about: DXC trips on the parenthesis of an empty descriptor, where clang misses the register.
source: CBV()
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\)'"}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'b register'"}
