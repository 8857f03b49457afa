about: clang checks a register's spelling as it would a float's.
source: CBV(b1e)
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {message: "exponent has no digits"}
