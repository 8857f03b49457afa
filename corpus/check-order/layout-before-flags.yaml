about: DXC checks a whole table's layout before any range's flags.
source: DescriptorTable(SRV(t0, flags=DATA_STATIC | DATA_VOLATILE), Sampler(s0))
expect:
  dxc: {message: "Samplers cannot be mixed"}
  clang: {message: 'invalid flags for version 1\.1'}
