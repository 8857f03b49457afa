about: clang notices a range that runs past the last register only in its back end.
source: DescriptorTable(SRV(t4294967294, numDescriptors=3))
expect:
  dxc: {id: dxc-register-overflow}
  clang: {back_end: {id: llvm-register-overflow}}
