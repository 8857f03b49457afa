about: The parenthesis after an empty addressW is reported as its value.
source: StaticSampler(s0, addressW=)
expect:
  dxc: {code: 4612, message: "texture address mode value: '\\)'"}
  clang: {message: "invalid value of addressW"}
