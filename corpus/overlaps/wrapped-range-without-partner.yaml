about: clang crashes when a wrapped range collides and its search finds no partner.
source: CBV(b5),DescriptorTable(CBV(b5,numDescriptors=4294967294))
expect:
  dxc: {id: dxc-register-overflow}
  clang: crashed
