about: clang drops a signature with a doubly negated float.
source: StaticSampler(s0, minLOD=--1)
expect:
  dxc: {code: 4612, message: "Expected float, found token '-inLOD'"}
  clang: dropped
