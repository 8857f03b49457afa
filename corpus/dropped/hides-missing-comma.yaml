about: After a silent failure clang does not report a missing comma.
source: StaticSampler(s0, minLOD=), CBV(b0) xx
expect:
  dxc: {id: dxc-expected-float, message: "'\\)'"}
  clang: dropped
