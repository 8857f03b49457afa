about: Under 1.0 clang gives a UAV range DESCRIPTORS_VOLATILE and DATA_VOLATILE, and DXC no flags.
source: DescriptorTable(UAV(u0))
version: "1.0"
expect:
  dxc: {fields: {parameters: [{ranges: [{flags: []}]}]}}
  clang: {fields: {parameters: [{ranges: [{flags: [DESCRIPTORS_VOLATILE, DATA_VOLATILE]}]}]}}
