about: Even DXC 1.9 refuses COMPARISON_NONE for a filter that compares.
source: StaticSampler(s0, filter=FILTER_COMPARISON_ANISOTROPIC, comparisonFunc=COMPARISON_NONE)
expect:
  dxc: {message: "Static sampler: ComparisonFunc unrecognized"}
  dxc-1.6: {code: 4612, message: "texture address mode value: 'COMPARISON_NONE'"}
  dxc-1.8: {code: 4612, message: "texture address mode value: 'COMPARISON_NONE'"}
  clang: {message: "invalid value of comparisonFunc"}
