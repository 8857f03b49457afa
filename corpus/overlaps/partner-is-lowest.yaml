about: DXC blames the lowest register that a new range covers, and clang reports each.
source: SRV(t5), SRV(t3), SRV(t7), DescriptorTable(SRV(t0, numDescriptors=9))
expect:
  dxc: {id: dxc-overlap, message: 'SRV .*overlaps .*root parameter \[1], visibility ALL'}
  clang: {id: err_hlsl_resource_range_overlap, message: 't\[3;3].*t\[0;8].*space = 0.*All'}
