about: clang drops a signature with a doubly negated float.
source: StaticSampler(s0, minLOD=--1)
expect:
  dxc: {id: dxc-expected-float, message: "'-inLOD'"}
  clang: dropped
