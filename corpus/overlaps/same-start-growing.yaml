about: clang's partner is the first range that meets the new one, not the widest.
source: DescriptorTable(SRV(t0), SRV(t0, numDescriptors=2), SRV(t0, numDescriptors=3))
expect:
  dxc: {id: dxc-overlap, message: 'SRV .*overlaps .*root parameter\[0], visibility ALL, descriptor table slot \[0]'}
  clang: {id: err_hlsl_resource_range_overlap, message: 't\[0;2].*t\[0;0].*space = 0.*All'}
