about: A closing parenthesis too many is an error.
source: CBV(b0))
expect:
  dxc: {code: 4612, message: "Expected ',', found: '\\)'"}
  clang: {message: "expected end of stream or ','"}
