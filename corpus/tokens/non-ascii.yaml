about: DXC quotes a character beyond ASCII unchanged.
source: "CBV(b0) \u00e9"
expect:
  dxc: {id: dxc-expected-comma, message: "'é'"}
  clang: {id: err_expected_either, message: end of stream}
