about: A NUL ends the text for DXC, which ignores what follows.
source: "CBV(b0)\0SRV(t0)"
expect:
  dxc: {fields: {parameters: [{type: CBV}]}}
  clang: {id: err_expected_either, message: end of stream}
