about: DXC cuts a register after 127 bytes and trips on the rest.
source: CBV(b0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001)
expect:
  dxc: {id: dxc-unexpected-token, message: "'1'"}
  clang: {fields: {parameters: [{register: 1}]}}
