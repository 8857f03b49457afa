about: An unbounded range cannot be appended to another.
source: DescriptorTable(SRV(t0, numDescriptors=unbounded), UAV(u0, numDescriptors=unbounded))
expect:
  dxc: {id: dxc-append-after-unbounded}
  clang: {id: err_hlsl_appending_onto_unbound}
