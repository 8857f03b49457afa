about: A range cannot start on the last register of a range in another table.
source: DescriptorTable(SRV(t0, numDescriptors=4)), DescriptorTable(UAV(u0), SRV(t3))
expect:
  dxc: {id: dxc-overlap, message: 'SRV .*overlaps .*root parameter\[0], visibility ALL, descriptor table slot \[0]'}
  clang: {id: err_hlsl_resource_range_overlap, message: 't\[3;3].*t\[0;3].*space = 0.*All'}
