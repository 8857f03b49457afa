about: Registers overlap in spaces other than 0 too.
source: UAV(u1, space=2), DescriptorTable(UAV(u0, space=2, numDescriptors=unbounded))
expect:
  dxc: {id: dxc-overlap, message: 'UAV .*overlaps .*root parameter \[0], visibility ALL'}
  clang: {id: err_hlsl_resource_range_overlap, message: 'u\[1;1].*u\[0;unbounded\).*space = 2.*All'}
