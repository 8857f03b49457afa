about: A count of zero keeps clang from looking for overlaps.
source: CBV(b0), CBV(b0), DescriptorTable(SRV(t0, numDescriptors=0))
expect:
  dxc: {id: dxc-overlap, message: 'CBV .*overlaps .*root parameter \[0], visibility ALL'}
  clang: {id: err_hlsl_invalid_rootsig_value, message: '\[1, 4294967294]'}
