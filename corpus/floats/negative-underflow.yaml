about: A negative float that is too small for a double is refused, and does not become minus zero.
source: StaticSampler(s0, mipLODBias=-1e-400)
expect:
  dxc: {id: dxc-expected-float, message: "'-1e-400'"}
  clang: {id: err_hlsl_number_literal_underflow}
