about: A range may have volatile descriptors and no data flag.
source: DescriptorTable(UAV(u0, flags=DESCRIPTORS_VOLATILE))
expect:
  dxc: {fields: {parameters: [{ranges: [{flags: [DESCRIPTORS_VOLATILE]}]}]}}
  clang: {fields: {parameters: [{ranges: [{flags: [DESCRIPTORS_VOLATILE]}]}]}}
