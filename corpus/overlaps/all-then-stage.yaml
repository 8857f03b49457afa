about: A stage cannot rebind a register that every stage sees.
source: SRV(t0), SRV(t0, visibility=SHADER_VISIBILITY_PIXEL)
expect:
  dxc: {id: dxc-overlap, message: 'SRV .*overlaps .*root parameter \[0], visibility ALL'}
  clang: {id: err_hlsl_resource_range_overlap, message: 't\[0;0].*t\[0;0].*space = 0.*Pixel'}
