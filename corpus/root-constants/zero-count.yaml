about: Neither compiler objects to zero constants.
source: RootConstants(num32BitConstants=0, b0)
expect:
  dxc: {fields: {parameters: [{num_32bit_constants: 0}]}}
  clang: {fields: {parameters: [{num_32bit_constants: 0}]}}
