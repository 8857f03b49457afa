about: A sampler range still takes no data flag under 1.2.
source: DescriptorTable(Sampler(s0, flags=DATA_VOLATILE))
version: "1.2"
expect:
  dxc: unsupported
  clang: {id: err_hlsl_invalid_rootsig_flag, message: '1\.2'}
