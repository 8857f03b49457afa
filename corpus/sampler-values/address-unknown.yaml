about: An address mode needs its TEXTURE_ADDRESS_ prefix.
source: StaticSampler(s0, addressV=WRAP)
expect:
  dxc: {code: 4612, message: "texture address mode value: 'WRAP'"}
  clang: {message: "invalid value of addressV"}
