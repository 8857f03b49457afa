about: Under 1.0 clang gives a CBV range DESCRIPTORS_VOLATILE and DATA_VOLATILE, and DXC no flags.
source: DescriptorTable(CBV(b0))
version: "1.0"
expect:
  dxc: {fields: {parameters: [{ranges: [{flags: []}]}]}}
  clang: {fields: {parameters: [{ranges: [{flags: [DESCRIPTORS_VOLATILE, DATA_VOLATILE]}]}]}}
