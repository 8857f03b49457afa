about: DXC checks a whole table's layout before any range's flags.
source: DescriptorTable(SRV(t0, flags=DATA_STATIC | DATA_VOLATILE), Sampler(s0))
expect:
  dxc: {id: dxc-mixed-table}
  clang: {id: err_hlsl_invalid_rootsig_flag}
