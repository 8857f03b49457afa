about: clang cannot resume at a keyword that it has reported as a bad value.
source: CBV(b0, visibility=SRV())
expect:
  dxc: {code: 4612, message: "visibility value: 'SRV'"}
  clang: {message: "invalid value of visibility"}
