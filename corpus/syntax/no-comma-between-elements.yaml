about: Elements need a comma between them.
source: CBV(b0) SRV(t0)
expect:
  dxc: {id: dxc-expected-comma, message: "'SRV'"}
  clang: {id: err_expected_either, message: end of stream}
