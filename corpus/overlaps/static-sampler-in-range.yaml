about: DXC checks static samplers after every table, so it blames one even if it comes first.
source: StaticSampler(s9), DescriptorTable(Sampler(s0, numDescriptors=unbounded))
expect:
  dxc: {message: 'SAMPLER .*overlaps .*root parameter\[0], visibility ALL, descriptor table slot \[0]'}
  clang: {message: 's\[9;9] and s\[0;unbounded\) overlap within space = 0 and visibility = All'}
