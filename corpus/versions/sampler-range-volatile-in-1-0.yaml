about: Under 1.0 only clang lets a sampler range spell out its default.
source: DescriptorTable(Sampler(s0, flags=DESCRIPTORS_VOLATILE))
version: "1.0"
expect:
  dxc: {id: dxc-range-flags-in-1-0, code: 4620}
  clang: {fields: {parameters: [{ranges: [{flags: [DESCRIPTORS_VOLATILE]}]}]}}
