about: A plus sign needs a number after it.
source: CBV(b0, space=+)
expect:
  dxc: {code: 4612, message: "Unexpected token '\\+pace'"}
  clang: {message: "expected integer literal after '\\+'"}
