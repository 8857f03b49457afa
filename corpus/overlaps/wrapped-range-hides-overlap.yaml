about: A range whose end wraps around hides a real overlap from clang.
source: DescriptorTable(CBV(b5, numDescriptors=4294967294)), CBV(b6)
expect:
  dxc: {id: dxc-register-overflow}
  clang: accepted
