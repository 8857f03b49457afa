about: DXC blames the lowest register that a new range covers, and clang reports each.
source: SRV(t5), SRV(t3), SRV(t7), DescriptorTable(SRV(t0, numDescriptors=9))
expect:
  dxc: {message: 'SRV .*overlaps .*root parameter \[1], visibility ALL'}
  clang: {message: 't\[3;3] and t\[0;8] overlap within space = 0 and visibility = All'}
