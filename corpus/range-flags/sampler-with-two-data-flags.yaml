about: On a sampler range DXC objects to having data flags before it counts them.
source: DescriptorTable(Sampler(s0, flags=DATA_VOLATILE | DATA_STATIC))
expect:
  dxc: {id: dxc-sampler-data-flags}
  clang: {id: err_hlsl_invalid_rootsig_flag}
