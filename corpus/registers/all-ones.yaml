about: Only DXC allows register 4294967295 for a root descriptor.
source: CBV(b4294967295)
expect:
  dxc: {fields: {parameters: [{register: 4294967295}]}}
  clang: {message: 'value must be in the range \[0, 4294967294]'}
