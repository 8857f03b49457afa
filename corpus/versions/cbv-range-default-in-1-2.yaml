about: Under 1.2 clang gives a CBV range DATA_STATIC_WHILE_SET_AT_EXECUTE, as under 1.1.
source: DescriptorTable(CBV(b0))
version: "1.2"
expect:
  dxc: unsupported
  clang: {fields: {parameters: [{ranges: [{flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE]}]}]}}
