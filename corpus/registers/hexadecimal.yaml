about: DXC quietly reads b0x10 as b0.
source: CBV(b0x10)
expect:
  dxc: {fields: {parameters: [{register: 0}]}}
  clang: {id: err_lexing_numeric}
