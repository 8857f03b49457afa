about: Volatile descriptors may be DATA_STATIC_WHILE_SET_AT_EXECUTE.
source: DescriptorTable(SRV(t0, flags=DESCRIPTORS_VOLATILE | DATA_STATIC_WHILE_SET_AT_EXECUTE))
expect:
  dxc:
    fields:
      parameters:
      - {ranges: [{flags: [DESCRIPTORS_VOLATILE, DATA_STATIC_WHILE_SET_AT_EXECUTE]}]}
  clang:
    fields:
      parameters:
      - {ranges: [{flags: [DESCRIPTORS_VOLATILE, DATA_STATIC_WHILE_SET_AT_EXECUTE]}]}
