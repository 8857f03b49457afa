about: The space1 of HLSL's register() is no parameter here.
source: CBV(b0, space1)
expect:
  dxc: {id: dxc-unexpected-token, message: "'space1'"}
  clang: {id: err_hlsl_invalid_token}
