about: A visibility cannot be given by its numeric value.
source: CBV(b0, visibility=0)
expect:
  dxc: {code: 4612, message: "visibility value: '0'"}
  clang: {message: "invalid value of visibility"}
