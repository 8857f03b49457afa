about: An explicit zero keeps clang from filling in a range's default flags.
source: DescriptorTable(UAV(u0, flags=0))
expect:
  dxc: {fields: {parameters: [{ranges: [{flags: []}]}]}}
  clang: {fields: {parameters: [{ranges: [{flags: []}]}]}}
