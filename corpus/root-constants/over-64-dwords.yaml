about: Neither compiler enforces Direct3D's limit of 64 DWORDs.
source: RootConstants(num32BitConstants=65, b0)
expect:
  dxc: {fields: {parameters: [{num_32bit_constants: 65}]}}
  clang: {fields: {parameters: [{num_32bit_constants: 65}]}}
