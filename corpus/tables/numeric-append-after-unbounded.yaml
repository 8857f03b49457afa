about: An offset of 4294967295 appends, so it cannot follow an unbounded range.
source: DescriptorTable(SRV(t0, numDescriptors=unbounded), UAV(u0, offset=4294967295))
expect:
  dxc: {id: dxc-append-after-unbounded}
  clang: {id: err_hlsl_appending_onto_unbound}
