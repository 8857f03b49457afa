about: DXC looks for a partner in the new range's own stage before those that every stage sees.
source: SRV(t0), SRV(t1, visibility=SHADER_VISIBILITY_MESH), DescriptorTable(SRV(t0, numDescriptors=2), visibility=SHADER_VISIBILITY_MESH)
expect:
  dxc: {id: dxc-overlap, message: 'SRV .*overlaps .*root parameter \[1], visibility MESH'}
  clang: {id: err_hlsl_resource_range_overlap, message: 't\[1;1].*t\[0;1].*space = 0.*Mesh'}
