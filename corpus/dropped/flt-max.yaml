about: A name in place of maxLOD's number makes clang drop the signature without a word.
source: StaticSampler(s0, maxLOD=FLT_MAX)
expect:
  dxc: {code: 4612, message: "Expected float, found token 'FLT_MAX'"}
  clang: dropped
