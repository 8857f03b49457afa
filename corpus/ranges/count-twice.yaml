about: A range takes numDescriptors once, even if both values agree.
source: DescriptorTable(CBV(b0, numDescriptors=1, numDescriptors=1))
expect:
  dxc: {code: 4612, message: "Parameter 'numDescriptors' can be specified only once"}
  clang: {message: "same parameter 'numDescriptors'"}
