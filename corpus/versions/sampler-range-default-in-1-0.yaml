about: Under 1.0 clang gives a Sampler range DESCRIPTORS_VOLATILE, and DXC no flags.
source: DescriptorTable(Sampler(s0))
version: "1.0"
expect:
  dxc: {fields: {parameters: [{ranges: [{flags: []}]}]}}
  clang: {fields: {parameters: [{ranges: [{flags: [DESCRIPTORS_VOLATILE]}]}]}}
