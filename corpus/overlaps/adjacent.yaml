about: The register after a range's last is free.
source: DescriptorTable(CBV(b0, numDescriptors=2)), CBV(b2)
expect:
  dxc: accepted
  clang: accepted
