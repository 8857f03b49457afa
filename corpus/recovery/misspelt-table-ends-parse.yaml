about: The closing parenthesis of a misspelt table ends clang's parse.
source: xx(CBV(b0)), SRV()
expect:
  dxc: {id: dxc-unexpected-element, message: "'xx'"}
  clang: {id: err_hlsl_invalid_token, message: RootSignature}
