about: A range takes one register.
source: DescriptorTable(UAV(u0, u1))
expect:
  dxc: {id: dxc-repeated-parameter, message: "'shader register'"}
  clang: {id: err_hlsl_rootsig_repeat_param, message: "'u register'"}
