about: clang reports the second range appended to an unbounded one as an overflow.
source: DescriptorTable(CBV(b0, numDescriptors=unbounded), SRV(t0), UAV(u0))
expect:
  dxc: {message: "Cannot append range"}
  clang: {message: 'descriptor range offset overflows \[4294967297, 4294967297]'}
