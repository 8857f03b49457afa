about: An integer of over 19 digits is still octal in clang.
source: RootConstants(num32BitConstants=00000000000000000000000017, b0)
expect:
  dxc: {fields: {parameters: [{num_32bit_constants: 17}]}}
  clang: {fields: {parameters: [{num_32bit_constants: 15}]}}
