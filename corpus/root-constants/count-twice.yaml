about: Root constants take one count.
source: RootConstants(num32BitConstants=1, num32BitConstants=1, b0)
expect:
  dxc: {id: dxc-repeated-parameter, message: "'num32BitConstants'"}
  clang: {id: err_hlsl_rootsig_repeat_param, message: "'num32BitConstants'"}
