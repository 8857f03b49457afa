about: After a silent failure clang does not report a missing comma.
source: StaticSampler(s0, minLOD=), CBV(b0) xx
expect:
  dxc: {code: 4612, message: "Expected float, found token '\\)'"}
  clang: dropped
