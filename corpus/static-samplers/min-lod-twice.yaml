about: A static sampler takes minLOD once, even if both values agree.
source: StaticSampler(s0, minLOD=1, minLOD=1)
expect:
  dxc: {id: dxc-repeated-parameter, message: "'minLOD'"}
  clang: {id: err_hlsl_rootsig_repeat_param, message: "'minLOD'"}
