about: The counts of appended ranges add up, and their sum can overflow.
source: DescriptorTable(CBV(b0, numDescriptors=4294967294), SRV(t0, numDescriptors=3))
expect:
  dxc: {id: dxc-offset-overflow}
  clang: {id: err_hlsl_offset_overflow, message: '\[4294967294, 4294967296]'}
