about: The text cannot end where a range should start.
source: DescriptorTable(
expect:
  dxc: {id: dxc-unexpected-token, message: "''"}
  clang: {id: err_hlsl_invalid_token}
