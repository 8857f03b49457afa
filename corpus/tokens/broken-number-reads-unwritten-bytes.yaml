about: DXC quotes a broken number that is its first token from a buffer never written.
source: "-"
expect:
  dxc: {id: dxc-unexpected-element, message: "'-"}
  clang: {id: err_hlsl_invalid_token, message: RootSignature}
