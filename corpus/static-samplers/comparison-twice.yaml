about: A static sampler takes comparisonFunc once, even if both values agree.
source: StaticSampler(s0, comparisonFunc=COMPARISON_LESS, comparisonFunc=COMPARISON_LESS)
expect:
  dxc: {id: dxc-repeated-parameter, message: "'comparisonFunc'"}
  clang: {id: err_hlsl_rootsig_repeat_param, message: "'comparisonFunc'"}
