about: A broken number that covers every terminator in its buffer runs on into bytes never written.
source: CBV(b0, space=12345e)
expect:
  dxc: {id: dxc-unexpected-token, message: "'1"}
  clang: {id: err_expected_after, message: "integer literal.*'='"}
