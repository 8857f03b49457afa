about: Leading zeros do not count towards overflow.
source: RootConstants(num32BitConstants=0000000000000000000000007, b0)
expect:
  dxc: {fields: {parameters: [{num_32bit_constants: 7}]}}
  clang: {fields: {parameters: [{num_32bit_constants: 7}]}}
