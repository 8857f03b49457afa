about: DXC checks static samplers after every table, so it blames one even if it comes first.
source: StaticSampler(s9), DescriptorTable(Sampler(s0, numDescriptors=unbounded))
expect:
  dxc: {id: dxc-overlap, message: 'SAMPLER .*overlaps .*root parameter\[0], visibility ALL, descriptor table slot \[0]'}
  clang: {id: err_hlsl_resource_range_overlap, message: 's\[9;9].*s\[0;unbounded\).*space = 0.*All'}
