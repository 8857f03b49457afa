about: clang recovers from a silent failure and reports the next syntax error.
source: StaticSampler(s0, minLOD=), CBV()
expect:
  dxc: {code: 4612, message: "Expected float, found token '\\)'"}
  clang: {message: "mandatory parameter 'b register'"}
