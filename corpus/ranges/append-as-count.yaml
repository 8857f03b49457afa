about: The name for appending is no count, though its value is that of unbounded.
source: DescriptorTable(CBV(b0, numDescriptors=DESCRIPTOR_RANGE_OFFSET_APPEND))
expect:
  dxc: {code: 4612, message: "Unexpected token 'DESCRIPTOR_RANGE_OFFSET_APPEND'"}
  clang: {message: "expected integer literal after '='"}
