about: A repeated parameter is named in its usual spelling, not as written.
source: cbv(b0, SPACE=1, sPaCe=2)
expect:
  dxc: {id: dxc-repeated-parameter, message: "'space'"}
  clang: {id: err_hlsl_rootsig_repeat_param, message: "'space'"}
