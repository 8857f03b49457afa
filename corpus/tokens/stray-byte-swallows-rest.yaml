about: DXC makes one token of a stray byte and all that follows it.
source: CBV(b0); SRV(t0), UAV(u0)
expect:
  dxc: {code: 4612, message: "Expected ',', found: '; SRV\\(t0\\), UAV\\(u0\\)'"}
  clang: {message: "expected end of stream or ','"}
