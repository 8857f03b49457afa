about: Neither compiler allows HLSL's suffix for half.
source: StaticSampler(s0, minLOD=1.0h)
expect:
  dxc: {id: dxc-unexpected-token, message: "'h'"}
  clang: {id: err_lexing_numeric}
