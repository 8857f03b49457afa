about: When the later binding is for every stage, DXC wrongly says that the earlier one is too.
source: SRV(t0, visibility=SHADER_VISIBILITY_VERTEX), SRV(t0)
expect:
  dxc: {id: dxc-overlap, message: 'SRV .*overlaps .*root parameter \[0], visibility ALL'}
  clang: {id: err_hlsl_resource_range_overlap, message: 't\[0;0].*t\[0;0].*space = 0.*Vertex'}
