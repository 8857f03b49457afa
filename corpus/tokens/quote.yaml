about: A quotation mark is a stray byte like any other.
source: CBV(b0)"
expect:
  dxc: {id: dxc-expected-comma, message: "'\"'"}
  clang: {id: err_expected_either, message: end of stream}
