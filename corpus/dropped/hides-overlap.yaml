about: clang's silent failure keeps its semantic checks from running.
source: StaticSampler(s0, minLOD=), CBV(b0), CBV(b0)
expect:
  dxc: {id: dxc-expected-float, message: "'\\)'"}
  clang: dropped
