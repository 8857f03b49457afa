about: One stage cannot bind a register twice.
source: SRV(t0, visibility=SHADER_VISIBILITY_HULL), SRV(t0, visibility=SHADER_VISIBILITY_HULL)
expect:
  dxc: {id: dxc-overlap, message: 'SRV .*overlaps .*root parameter \[0], visibility HULL'}
  clang: {id: err_hlsl_resource_range_overlap, message: 't\[0;0].*t\[0;0].*space = 0.*Hull'}
