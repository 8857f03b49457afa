about: clang cannot resume at a keyword that it has reported as a bad parameter.
source: CBV(SRV())
expect:
  dxc: {id: dxc-unexpected-token, message: "'SRV'"}
  clang: {id: err_hlsl_invalid_token, message: CBV}
