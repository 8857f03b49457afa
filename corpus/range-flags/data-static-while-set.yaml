about: A range takes DATA_STATIC_WHILE_SET_AT_EXECUTE alone.
source: DescriptorTable(SRV(t0, flags=DATA_STATIC_WHILE_SET_AT_EXECUTE))
expect:
  dxc: {fields: {parameters: [{ranges: [{flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE]}]}]}}
  clang: {fields: {parameters: [{ranges: [{flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE]}]}]}}
