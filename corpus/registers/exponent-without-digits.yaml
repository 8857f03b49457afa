about: clang checks a register's spelling as it would a float's.
source: CBV(b1e)
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {id: err_exponent_has_no_digits}
