about: Visibility belongs to the table and not to a range.
source: DescriptorTable(SRV(t0, visibility=SHADER_VISIBILITY_PIXEL))
expect:
  dxc: {id: dxc-unexpected-token, message: "'visibility'"}
  clang: {id: err_hlsl_invalid_token, message: SRV}
