about: A static sampler takes maxLOD once, even if both values agree.
source: StaticSampler(s0, maxLOD=1, maxLOD=1)
expect:
  dxc: {id: dxc-repeated-parameter, message: "'maxLOD'"}
  clang: {id: err_hlsl_rootsig_repeat_param, message: "'maxLOD'"}
