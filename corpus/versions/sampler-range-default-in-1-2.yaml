about: Under 1.2 clang gives a Sampler range no flags, as under 1.1.
source: DescriptorTable(Sampler(s0))
version: "1.2"
expect:
  dxc: unsupported
  clang: {fields: {parameters: [{ranges: [{flags: []}]}]}}
