about: An offset of 4294967295 means append.
source: DescriptorTable(CBV(b0, offset=4294967295))
expect:
  dxc: {fields: {parameters: [{ranges: [{offset: append}]}]}}
  clang: {fields: {parameters: [{ranges: [{offset: append}]}]}}
