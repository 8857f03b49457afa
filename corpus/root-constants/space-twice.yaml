about: A RootConstants element takes space once, even if both values agree.
source: RootConstants(num32BitConstants=1, b0, space=1, space=1)
expect:
  dxc: {id: dxc-repeated-parameter, message: "'space'"}
  clang: {id: err_hlsl_rootsig_repeat_param, message: "'space'"}
