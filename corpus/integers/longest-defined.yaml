about: An integer of 126 digits is the longest that is safe in DXC's buffer.
source: CBV(b0, space=000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001)
expect:
  dxc: {fields: {parameters: [{space: 1}]}}
  clang: {fields: {parameters: [{space: 1}]}}
