about: A count of 4294967295 blocks appending just as unbounded does.
source: DescriptorTable(SRV(t0, numDescriptors=4294967295), UAV(u0))
expect:
  dxc: {id: dxc-append-after-unbounded}
  clang: {id: err_hlsl_appending_onto_unbound}
