about: A count of zero does not keep clang from checking later values.
source: DescriptorTable(CBV(b0, numDescriptors=0)), StaticSampler(s0, maxAnisotropy=17)
expect:
  dxc: {message: "NumDescriptors cannot be 0"}
  clang: {message: 'value must be in the range \[0, 16]'}
