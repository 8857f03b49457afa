about: clang calls the f of b1f a bad digit, and points one byte before it.
source: CBV(b1f)
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {id: err_invalid_digit, message: "'f'.*decimal"}
