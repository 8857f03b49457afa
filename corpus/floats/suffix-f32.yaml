about: Neither compiler allows the suffix f32.
source: StaticSampler(s0, minLOD=1.0f32)
expect:
  dxc: {code: 4612, message: "Unexpected token '32'"}
  clang: {message: "invalid suffix 'f32' on floating constant"}
