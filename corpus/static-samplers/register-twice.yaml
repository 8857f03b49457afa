about: A static sampler takes one register.
source: StaticSampler(s0, s1)
expect:
  dxc: {code: 4612, message: "Parameter 'sampler register s#' can be specified only once"}
  clang: {message: "same parameter 's register'"}
