about: A signature cannot start with a comma.
source: ",CBV(b0)"
expect:
  dxc: {id: dxc-unexpected-element, message: "','"}
  clang: {id: err_hlsl_invalid_token, message: RootSignature}
