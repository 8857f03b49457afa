about: A digit continues a word, so CBV1 is no keyword.
source: CBV1(b0)
expect:
  dxc: {id: dxc-unexpected-element, message: "'CBV1'"}
  clang: {id: err_hlsl_invalid_token, message: RootSignature}
