about: A static sampler takes visibility once, even if both values agree.
source: StaticSampler(s0, visibility=SHADER_VISIBILITY_ALL, visibility=SHADER_VISIBILITY_ALL)
expect:
  dxc: {id: dxc-repeated-parameter, message: "'visibility'"}
  clang: {id: err_hlsl_rootsig_repeat_param, message: "'visibility'"}
