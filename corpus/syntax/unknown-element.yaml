about: An unknown word starts no element.
source: Texture(t0)
expect:
  dxc: {id: dxc-unexpected-element, message: "'Texture'"}
  clang: {id: err_hlsl_invalid_token, message: RootSignature}
