about: An integer may use all 32 bits.
source: RootConstants(num32BitConstants=4294967295, b0)
expect:
  dxc: {fields: {parameters: [{num_32bit_constants: 4294967295}]}}
  clang: {fields: {parameters: [{num_32bit_constants: 4294967295}]}}
