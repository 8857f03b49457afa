about: A range cannot start on the last register of a range in another table.
source: DescriptorTable(SRV(t0, numDescriptors=4)), DescriptorTable(UAV(u0), SRV(t3))
expect:
  dxc: {message: 'SRV .*overlaps .*root parameter\[0], visibility ALL, descriptor table slot \[0]'}
  clang: {message: 't\[3;3] and t\[0;3] overlap within space = 0 and visibility = All'}
