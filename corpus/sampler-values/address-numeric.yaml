about: An address mode cannot be given by its numeric value.
source: StaticSampler(s0, addressU=1)
expect:
  dxc: {code: 4612, message: "texture address mode value: '1'"}
  clang: {message: "invalid value of addressU"}
