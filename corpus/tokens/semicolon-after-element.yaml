about: A semicolon where a comma should be is an error that does not hang clang.
source: CBV(b0);
expect:
  dxc: {id: dxc-expected-comma, message: "';'"}
  clang: {id: err_expected_either, message: end of stream}
