about: clang drops a signature whose minLOD has no value.
source: StaticSampler(s0, minLOD=)
expect:
  dxc: {code: 4612, message: "Expected float, found token '\\)'"}
  clang: dropped
