about: DXC makes one token of a stray byte and all that follows it.
source: CBV(b0); SRV(t0), UAV(u0)
expect:
  dxc: {id: dxc-expected-comma, message: "'; SRV\\(t0\\), UAV\\(u0\\)'"}
  clang: {id: err_expected_either, message: end of stream}
