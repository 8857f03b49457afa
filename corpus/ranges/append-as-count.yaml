about: The name for appending is no count, though its value is that of unbounded.
source: DescriptorTable(CBV(b0, numDescriptors=DESCRIPTOR_RANGE_OFFSET_APPEND))
expect:
  dxc: {id: dxc-unexpected-token, message: "'DESCRIPTOR_RANGE_OFFSET_APPEND'"}
  clang: {id: err_expected_after, message: "integer literal.*'='"}
