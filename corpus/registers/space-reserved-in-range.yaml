about: DXC names the table entry that uses a reserved space.
source: DescriptorTable(SRV(t0), SRV(t1, space=4294967280))
expect:
  dxc: {id: dxc-reserved-range-space, message: '\[0].*\[1].*0xfffffff0'}
  clang: {id: err_hlsl_invalid_rootsig_value, message: '\[0, 4294967279]'}
