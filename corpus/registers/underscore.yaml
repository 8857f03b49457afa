about: DXC quietly reads b1_000 as b1.
source: CBV(b1_000)
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {id: err_lexing_numeric}
