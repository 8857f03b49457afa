about: A closing parenthesis too many is an error.
source: CBV(b0))
expect:
  dxc: {id: dxc-expected-comma, message: "'\\)'"}
  clang: {id: err_expected_either, message: end of stream}
