about: A parameter cannot be empty.
source: CBV(b0,, space=1)
expect:
  dxc: {id: dxc-unexpected-token, message: "','"}
  clang: {id: err_hlsl_invalid_token}
