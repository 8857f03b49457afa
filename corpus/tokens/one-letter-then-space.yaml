about: A one-letter word does not hang clang if any byte follows it.
source: "x "
expect:
  dxc: {id: dxc-unexpected-element, message: "'x'"}
  clang: {id: err_hlsl_invalid_token, message: RootSignature}
