about: An underscore starts a word, which clang can skip.
source: _x
expect:
  dxc: {code: 4612, message: "Unexpected token '_x' when parsing root signature"}
  clang: {message: "invalid parameter of RootSignature"}
