about: clang puts the end of the stream after any trailing spaces.
source: "CBV(  "
expect:
  dxc: {code: 4612, message: "Unexpected token ''"}
  clang: {message: "invalid parameter of CBV"}
