about: A no-break space is not white space.
source: "CBV(b0)\u00a0"
expect:
  dxc: {id: dxc-expected-comma, message: "'\u00a0'"}
  clang: {id: err_expected_either, message: end of stream}
