about: A static sampler's flags cannot be given by their numeric value.
source: StaticSampler(s0, flags=1)
version: "1.2"
expect:
  dxc: unsupported
  clang: {id: err_hlsl_rootsig_non_zero_flag}
