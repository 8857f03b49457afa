about: A descriptor must be closed.
source: "CBV(b0 "
expect:
  dxc: {id: dxc-unexpected-token, message: "''"}
  clang: {id: err_expected_either, message: "'\\)'"}
