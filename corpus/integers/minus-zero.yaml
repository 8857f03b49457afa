about: Not even zero may have a minus sign where an unsigned value is wanted.
source: CBV(b0, space=-0)
expect:
  dxc: {id: dxc-unexpected-token, message: "'-0'"}
  clang: {id: err_expected_after, message: "integer literal.*'='"}
