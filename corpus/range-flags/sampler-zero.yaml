about: A sampler range takes an explicit zero.
source: DescriptorTable(Sampler(s0, flags=0))
expect:
  dxc: {fields: {parameters: [{ranges: [{flags: []}]}]}}
  clang: {fields: {parameters: [{ranges: [{flags: []}]}]}}
