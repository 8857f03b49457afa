about: An underscore starts a word, which clang can skip.
source: _x
expect:
  dxc: {id: dxc-unexpected-element, message: "'_x'"}
  clang: {id: err_hlsl_invalid_token, message: RootSignature}
