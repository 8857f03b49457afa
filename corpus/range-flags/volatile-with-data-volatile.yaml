about: Volatile descriptors may be DATA_VOLATILE.
source: DescriptorTable(SRV(t0, flags=DESCRIPTORS_VOLATILE | DATA_VOLATILE))
expect:
  dxc: {fields: {parameters: [{ranges: [{flags: [DESCRIPTORS_VOLATILE, DATA_VOLATILE]}]}]}}
  clang: {fields: {parameters: [{ranges: [{flags: [DESCRIPTORS_VOLATILE, DATA_VOLATILE]}]}]}}
