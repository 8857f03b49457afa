about: A sampler range may have volatile descriptors.
source: DescriptorTable(Sampler(s0, flags=DESCRIPTORS_VOLATILE))
expect:
  dxc: {fields: {parameters: [{ranges: [{flags: [DESCRIPTORS_VOLATILE]}]}]}}
  clang: {fields: {parameters: [{ranges: [{flags: [DESCRIPTORS_VOLATILE]}]}]}}
