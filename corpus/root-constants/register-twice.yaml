about: Root constants take one register.
source: RootConstants(num32BitConstants=1, b0, b1)
expect:
  dxc: {id: dxc-repeated-parameter, message: "'cbuffer register b#'"}
  clang: {id: err_hlsl_rootsig_repeat_param, message: "'b register'"}
