about: Nothing can be appended to an unbounded range.
source: DescriptorTable(SRV(t0, numDescriptors=unbounded), UAV(u0))
expect:
  dxc: {id: dxc-append-after-unbounded}
  clang: {id: err_hlsl_appending_onto_unbound}
