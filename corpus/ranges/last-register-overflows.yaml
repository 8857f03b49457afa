about: clang notices a range that runs past the last register only in its back end.
source: DescriptorTable(SRV(t4294967294, numDescriptors=3))
expect:
  dxc: {message: "Overflow for shader register range"}
  clang: {back_end: {message: "Overflow for shader register range"}}
