about: A control character is not white space.
source: "CBV(b0)\u0001"
expect:
  dxc: {id: dxc-expected-comma, message: "'\\x01'"}
  clang: {id: err_expected_either, message: end of stream}
