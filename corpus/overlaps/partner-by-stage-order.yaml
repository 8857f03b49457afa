about: For a range that every stage sees, DXC takes the partner of the lowest stage, not the lowest register.
source: SRV(t0, visibility=SHADER_VISIBILITY_PIXEL), SRV(t1, visibility=SHADER_VISIBILITY_HULL), DescriptorTable(SRV(t0, numDescriptors=2))
expect:
  dxc: {id: dxc-overlap, message: 'SRV .*overlaps .*root parameter \[1], visibility ALL'}
  clang: {id: err_hlsl_resource_range_overlap, message: 't\[0;1].*t\[0;0].*space = 0.*Pixel'}
