about: A one-letter word does not hang clang if any byte follows it.
source: "x "
expect:
  dxc: {code: 4612, message: "Unexpected token 'x' when parsing root signature"}
  clang: {message: "invalid parameter of RootSignature"}
