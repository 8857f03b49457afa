about: clang's partner is the first range that meets the new one, not the widest.
source: DescriptorTable(SRV(t0), SRV(t0, numDescriptors=2), SRV(t0, numDescriptors=3))
expect:
  dxc: {message: 'SRV .*overlaps .*root parameter\[0], visibility ALL, descriptor table slot \[0]'}
  clang: {message: 't\[0;2] and t\[0;0] overlap within space = 0 and visibility = All'}
