about: A range takes DATA_VOLATILE alone.
source: DescriptorTable(SRV(t0, flags=DATA_VOLATILE))
expect:
  dxc: {fields: {parameters: [{ranges: [{flags: [DATA_VOLATILE]}]}]}}
  clang: {fields: {parameters: [{ranges: [{flags: [DATA_VOLATILE]}]}]}}
