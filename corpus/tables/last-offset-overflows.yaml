about: A range cannot end beyond offset 4294967295.
source: DescriptorTable(CBV(b0, offset=4294967294, numDescriptors=3))
expect:
  dxc: {id: dxc-offset-overflow}
  clang: {id: err_hlsl_offset_overflow, message: '\[4294967294, 4294967296]'}
