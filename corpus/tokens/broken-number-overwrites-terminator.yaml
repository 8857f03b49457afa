about: A broken number that covers every terminator in its buffer runs on into bytes never written.
source: CBV(b0, space=12345e)
expect:
  dxc: {code: 4612, message: "Unexpected token '1"}
  clang: {message: "expected integer literal after '='"}
