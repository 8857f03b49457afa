about: Neither compiler allows HLSL's suffix for half.
source: StaticSampler(s0, minLOD=1.0h)
expect:
  dxc: {code: 4612, message: "Unexpected token 'h'"}
  clang: {message: "failure when lexing a numeric literal"}
