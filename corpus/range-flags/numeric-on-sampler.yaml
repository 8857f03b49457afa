about: A number is refused as a sampler range's flags before its bits are checked.
source: DescriptorTable(Sampler(s0, flags=8))
expect:
  dxc: {id: dxc-numeric-range-flags}
  clang: {id: err_hlsl_rootsig_non_zero_flag}
