about: A comma alone is no empty signature.
source: ","
expect:
  dxc: {id: dxc-unexpected-element, message: "','"}
  clang: {id: err_hlsl_invalid_token, message: RootSignature}
