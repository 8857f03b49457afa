about: An element cannot be empty.
source: CBV(b0),, SRV(t0)
expect:
  dxc: {id: dxc-unexpected-element, message: "','"}
  clang: {id: err_hlsl_invalid_token, message: RootSignature}
