about: DXC names the table entry that uses a reserved space.
source: DescriptorTable(SRV(t0), SRV(t1, space=4294967280))
expect:
  dxc: {message: 'Root parameter \[0] descriptor table entry \[1] specifies RegisterSpace=0xfffffff0'}
  clang: {message: 'value must be in the range \[0, 4294967279]'}
