about: Only DXC notices a range that runs past the last register.
source: DescriptorTable(SRV(t4294967294, numDescriptors=3))
expect:
  dxc: {message: "Overflow for shader register range"}
  clang: accepted
