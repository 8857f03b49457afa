about: clang cannot resume at a keyword that it has reported as a bad parameter.
source: CBV(SRV())
expect:
  dxc: {code: 4612, message: "Unexpected token 'SRV'"}
  clang: {message: "invalid parameter of CBV"}
