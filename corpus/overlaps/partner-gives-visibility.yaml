about: clang takes the visibility in its message from the wrong partner too.
source: SRV(t0), CBV(b0, visibility=SHADER_VISIBILITY_GEOMETRY), CBV(b0)
expect:
  dxc: {id: dxc-overlap, message: 'CBV .*overlaps .*root parameter \[1], visibility ALL'}
  clang: {id: err_hlsl_resource_range_overlap, message: 'b\[0;0].*t\[0;0].*space = 0.*All'}
