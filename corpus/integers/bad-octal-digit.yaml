about: clang points at the first digit that is not octal.
source: CBV(b0, space=0781)
expect:
  dxc: {fields: {parameters: [{space: 781}]}}
  clang: {id: err_invalid_digit, message: "'8'.*octal"}
