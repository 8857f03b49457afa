about: A word is no unsigned value.
source: StaticSampler(s0, maxAnisotropy=MAX)
expect:
  dxc: {code: 4612, message: "Unexpected token 'MAX'"}
  clang: {message: "expected integer literal after '='"}
