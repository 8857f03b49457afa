about: A number starts no element.
source: "1)"
expect:
  dxc: {id: dxc-unexpected-element, message: "'1'"}
  clang: {id: err_hlsl_invalid_token, message: RootSignature}
