about: A signature has no line comments.
source: CBV(b0)//c
expect:
  dxc: {id: dxc-expected-comma, message: "'//c'"}
  clang: {id: err_expected_either, message: end of stream}
