about: A static sampler takes comparisonFunc once, even if both values agree.
source: StaticSampler(s0, comparisonFunc=COMPARISON_LESS, comparisonFunc=COMPARISON_LESS)
expect:
  dxc: {code: 4612, message: "Parameter 'comparisonFunc' can be specified only once"}
  clang: {message: "same parameter 'comparisonFunc'"}
