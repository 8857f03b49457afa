about: clang reports the second range appended to an unbounded one as an overflow.
source: DescriptorTable(CBV(b0, numDescriptors=unbounded), SRV(t0), UAV(u0))
expect:
  dxc: {id: dxc-append-after-unbounded}
  clang: {id: err_hlsl_offset_overflow, message: '\[4294967297, 4294967297]'}
