about: clang orders overlaps by stage before class.
source: SRV(t0, visibility=SHADER_VISIBILITY_AMPLIFICATION), SRV(t0, visibility=SHADER_VISIBILITY_AMPLIFICATION), CBV(b1, visibility=SHADER_VISIBILITY_VERTEX), CBV(b1, visibility=SHADER_VISIBILITY_VERTEX)
expect:
  dxc: {id: dxc-overlap, message: 'SRV .*overlaps .*root parameter \[0], visibility AMPLIFICATION'}
  clang: {id: err_hlsl_resource_range_overlap, message: 'b\[1;1].*b\[1;1].*space = 0.*Vertex'}
