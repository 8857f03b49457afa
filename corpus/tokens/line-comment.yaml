about: A signature has no line comments.
source: CBV(b0)//c
expect:
  dxc: {code: 4612, message: "Expected ',', found: '//c'"}
  clang: {message: "expected end of stream or ','"}
