about: A syntax error anywhere keeps values from being checked.
source: CBV(b0, space=4294967280), xx
expect:
  dxc: {code: 4612, message: "Unexpected token 'xx' when parsing root signature"}
  clang: {message: "invalid parameter of RootSignature"}
