about: A non-zero value that rounds to a double's zero is an error.
source: StaticSampler(s0, minLOD=1e-400)
expect:
  dxc: {id: dxc-expected-float, message: "'1e-400'"}
  clang: {id: err_hlsl_number_literal_underflow}
