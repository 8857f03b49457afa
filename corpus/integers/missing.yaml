about: An unsigned value cannot be left out.
source: CBV(b0, space=)
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\)'"}
  clang: {id: err_expected_after, message: "integer literal.*'='"}
