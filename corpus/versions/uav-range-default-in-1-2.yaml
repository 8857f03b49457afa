about: Under 1.2 clang gives a UAV range DATA_VOLATILE, as under 1.1.
source: DescriptorTable(UAV(u0))
version: "1.2"
expect:
  dxc: unsupported
  clang: {fields: {parameters: [{ranges: [{flags: [DATA_VOLATILE]}]}]}}
