about: A last letter in the place of a comma does not hang clang.
source: CBV(b0) x
expect:
  dxc: {id: dxc-expected-comma, message: "'x'"}
  clang: {id: err_expected_either, message: end of stream}
