about: DXC checks one range's space before the flags of the next.
source: DescriptorTable(SRV(t0, space=4294967280), UAV(u0, flags=DATA_STATIC | DATA_VOLATILE))
expect:
  dxc: {id: dxc-reserved-range-space}
  clang: {id: err_hlsl_invalid_rootsig_value, message: '\[0, 4294967279]'}
