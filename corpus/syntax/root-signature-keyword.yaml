about: The attribute's own name is not allowed inside its text.
source: RootSignature(CBV(b0))
expect:
  dxc: {id: dxc-unexpected-element, message: "'RootSignature'"}
  clang: {id: err_hlsl_invalid_token, message: RootSignature}
