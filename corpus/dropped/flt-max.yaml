about: A name in place of maxLOD's number makes clang drop the signature without a word.
source: StaticSampler(s0, maxLOD=FLT_MAX)
expect:
  dxc: {id: dxc-expected-float, message: "'FLT_MAX'"}
  clang: dropped
