about: DXC cuts an integer of 130 digits in two, and clang reads it whole.
source: CBV(b0, space=0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001)
expect:
  dxc: {id: dxc-unexpected-token, message: "'001'"}
  clang: {fields: {parameters: [{space: 1}]}}
