about: The default offset may be spelt out.
source: DescriptorTable(CBV(b0, offset=DESCRIPTOR_RANGE_OFFSET_APPEND))
expect:
  dxc: {fields: {parameters: [{ranges: [{offset: append}]}]}}
  clang: {fields: {parameters: [{ranges: [{offset: append}]}]}}
