about: A range takes DATA_STATIC alone.
source: DescriptorTable(SRV(t0, flags=DATA_STATIC))
expect:
  dxc: {fields: {parameters: [{ranges: [{flags: [DATA_STATIC]}]}]}}
  clang: {fields: {parameters: [{ranges: [{flags: [DATA_STATIC]}]}]}}
