about: A plus sign needs a number after it.
source: CBV(b0, space=+)
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\+pace'"}
  clang: {id: err_expected_after, message: "integer literal.*'\\+'"}
