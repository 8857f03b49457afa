about: clang drops a signature whose minLOD has no value.
source: StaticSampler(s0, minLOD=)
expect:
  dxc: {id: dxc-expected-float, message: "'\\)'"}
  clang: dropped
