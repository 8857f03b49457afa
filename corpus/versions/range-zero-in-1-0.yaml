about: Under 1.0 even zero is refused as a range's flags.
source: DescriptorTable(Sampler(s0, flags=0))
version: "1.0"
expect:
  dxc: {id: dxc-range-flags-in-1-0, code: 4620}
  clang: {id: err_hlsl_invalid_rootsig_flag, message: '1\.0'}
