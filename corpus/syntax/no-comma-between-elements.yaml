about: Elements need a comma between them.
source: CBV(b0) SRV(t0)
expect:
  dxc: {code: 4612, message: "Expected ',', found: 'SRV'"}
  clang: {message: "expected end of stream or ','"}
