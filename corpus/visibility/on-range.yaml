about: Visibility belongs to the table and not to a range.
source: DescriptorTable(SRV(t0, visibility=SHADER_VISIBILITY_PIXEL))
expect:
  dxc: {code: 4612, message: "Unexpected token 'visibility'"}
  clang: {message: "invalid parameter of SRV"}
