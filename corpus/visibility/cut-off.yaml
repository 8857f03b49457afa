about: The end of the text is reported as a bad visibility.
source: CBV(b0, visibility=
expect:
  dxc: {code: 4612, message: "visibility value: ''"}
  clang: {message: "invalid value of visibility"}
