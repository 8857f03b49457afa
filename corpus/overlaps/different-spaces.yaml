about: Each space has its own registers.
source: SRV(t0), SRV(t0, space=1)
expect:
  dxc: accepted
  clang: accepted
