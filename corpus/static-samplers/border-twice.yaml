about: A static sampler takes borderColor once, even if both values agree.
source: StaticSampler(s0, borderColor=STATIC_BORDER_COLOR_OPAQUE_BLACK, borderColor=STATIC_BORDER_COLOR_OPAQUE_BLACK)
expect:
  dxc: {id: dxc-repeated-parameter, message: "'borderColor'"}
  clang: {id: err_hlsl_rootsig_repeat_param, message: "'borderColor'"}
