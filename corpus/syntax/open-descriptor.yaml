about: The text cannot end where a descriptor's parameter should start.
source: CBV(
expect:
  dxc: {id: dxc-unexpected-token, message: "''"}
  clang: {id: err_hlsl_invalid_token}
