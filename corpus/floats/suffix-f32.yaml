about: Neither compiler allows the suffix f32.
source: StaticSampler(s0, minLOD=1.0f32)
expect:
  dxc: {id: dxc-unexpected-token, message: "'32'"}
  clang: {id: err_invalid_suffix_constant, message: "'f32'.*floating"}
