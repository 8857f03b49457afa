about: A register of 127 bytes is still one token in DXC.
source: CBV(b000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001)
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 1}]}}
