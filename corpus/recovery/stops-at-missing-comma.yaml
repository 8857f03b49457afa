about: After an error, a missing comma ends clang's parse without a message.
source: CBV(), SRV(t0) UAV()
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\)'"}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'b register'"}
