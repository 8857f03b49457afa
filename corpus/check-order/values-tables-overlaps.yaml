about: clang checks all values, then all tables, then overlaps, where DXC goes parameter by parameter.
source: SRV(t0), SRV(t0), DescriptorTable(CBV(b0), Sampler(s0)), UAV(u4294967295)
expect:
  dxc: {id: dxc-overlap, message: 'SRV .*overlaps .*root parameter \[0], visibility ALL'}
  clang: {id: err_hlsl_invalid_rootsig_value, message: '\[0, 4294967294]'}
