about: clang reads one sign before a float, and drops the signature at a second of the other kind.
source: StaticSampler(s0, minLOD=+-1)
expect:
  dxc: {id: dxc-expected-float, message: "'\\+inLOD'"}
  clang: dropped
