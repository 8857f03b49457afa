about: A syntax error anywhere keeps values from being checked.
source: CBV(b0, space=4294967280), xx
expect:
  dxc: {id: dxc-unexpected-element, message: "'xx'"}
  clang: {id: err_hlsl_invalid_token, message: RootSignature}
