about: An exponent needs digits after its sign.
source: StaticSampler(s0, mipLODBias=1e+)
expect:
  dxc: {id: dxc-expected-float, message: "'1e\\+LODBias'"}
  clang: {id: err_exponent_has_no_digits}
