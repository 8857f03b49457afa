about: DXC's message about a number that breaks off runs on into an earlier token.
source: StaticSampler(s0, mipLODBias=1e)
expect:
  dxc: {id: dxc-expected-float, message: "'1epLODBias'"}
  clang: {id: err_exponent_has_no_digits}
