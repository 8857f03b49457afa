about: An integer must fit 32 bits even where a float is wanted.
source: StaticSampler(s0, minLOD=4294967296)
expect:
  dxc: {id: dxc-expected-float, message: "'4294967296'"}
  clang: {id: err_hlsl_number_literal_overflow, message: "32-bit signed integer"}
