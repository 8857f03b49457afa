about: DXC calls a range that ends at the last offset unbounded, where clang reports the next one's overflow.
source: DescriptorTable(CBV(b0, offset=4294967294, numDescriptors=2), SRV(t0))
expect:
  dxc: {id: dxc-append-after-unbounded}
  clang: {id: err_hlsl_offset_overflow, message: '\[4294967296, 4294967296]'}
