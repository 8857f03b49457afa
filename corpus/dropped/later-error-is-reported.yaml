about: clang recovers from a silent failure and reports the next syntax error.
source: StaticSampler(s0, minLOD=), CBV()
expect:
  dxc: {id: dxc-expected-float, message: "'\\)'"}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'b register'"}
