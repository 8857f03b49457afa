about: An integer takes one sign at most.
source: CBV(b0, space=++1)
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\+pace'"}
  clang: {id: err_expected_after, message: "integer literal.*'\\+'"}
