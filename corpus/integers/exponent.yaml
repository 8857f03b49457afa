about: An exponent makes a number a float, and so no integer.
source: CBV(b0, space=1e1)
expect:
  dxc: {id: dxc-unexpected-token, message: "'1e1'"}
  clang: {id: err_expected_after, message: "integer literal.*'='"}
