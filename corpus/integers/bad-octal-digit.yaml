about: clang points at the first digit that is not octal.
source: CBV(b0, space=0781)
expect:
  dxc: {fields: {parameters: [{space: 781}]}}
  clang: {message: "invalid digit '8' in octal constant"}
