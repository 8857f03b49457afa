about: The start of a keyword is no keyword.
source: Descriptor(b0)
expect:
  dxc: {id: dxc-unexpected-element, message: "'Descriptor'"}
  clang: {id: err_hlsl_invalid_token, message: RootSignature}
