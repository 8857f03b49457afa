about: DXC looks for a partner in the new range's own stage before those that every stage sees.
source: SRV(t0), SRV(t1, visibility=SHADER_VISIBILITY_MESH), DescriptorTable(SRV(t0, numDescriptors=2), visibility=SHADER_VISIBILITY_MESH)
expect:
  dxc: {message: 'SRV .*overlaps .*root parameter \[1], visibility MESH'}
  clang: {message: 't\[1;1] and t\[0;1] overlap within space = 0 and visibility = Mesh'}
