about: Each register class has its own numbers.
source: CBV(b0), SRV(t0), UAV(u0), StaticSampler(s0)
expect:
  dxc: accepted
  clang: accepted
