about: An unsigned value cannot be negative.
source: CBV(b0, space=-1)
expect:
  dxc: {id: dxc-unexpected-token, message: "'-1'"}
  clang: {id: err_expected_after, message: "integer literal.*'='"}
