about: DXC ignores the rest of a register's word.
source: CBV(b12abc)
expect:
  dxc: {fields: {parameters: [{register: 12}]}}
  clang: {id: err_lexing_numeric}
