about: An integer takes one sign at most.
source: CBV(b0, space=++1)
expect:
  dxc: {code: 4612, message: "Unexpected token '\\+pace'"}
  clang: {message: "expected integer literal after '\\+'"}
