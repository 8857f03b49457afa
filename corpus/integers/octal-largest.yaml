about: The largest octal integer overflows in DXC, which reads it as decimal.
source: RootConstants(num32BitConstants=037777777777, b0)
expect:
  dxc: {id: dxc-unexpected-token, message: "'037777777777'"}
  clang: {fields: {parameters: [{num_32bit_constants: 4294967295}]}}
