about: DXC names the parameter and the slot of a range of samplers whose offsets overflow.
source: CBV(b0), CBV(b1), DescriptorTable(Sampler(s0), Sampler(s1, offset=4294967293, numDescriptors=4))
expect:
  dxc: {id: dxc-offset-overflow, message: 'slot \[1].*parameter \[2]'}
  clang: {id: err_hlsl_offset_overflow, message: '\[4294967293, 4294967296]'}
