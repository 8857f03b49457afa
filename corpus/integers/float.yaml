about: A whole float is no integer.
source: CBV(b0, space=1.0)
expect:
  dxc: {id: dxc-unexpected-token, message: "'1\\.0'"}
  clang: {id: err_expected_after, message: "integer literal.*'='"}
