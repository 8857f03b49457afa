about: A static sampler takes flags once.
source: StaticSampler(s0, flags=0, flags=0)
version: "1.2"
expect:
  dxc: unsupported
  clang: {id: err_hlsl_rootsig_repeat_param, message: "'flags'"}
