about: A root descriptor takes one register.
source: CBV(b0, b1)
expect:
  dxc: {id: dxc-repeated-parameter, message: "'shader register'"}
  clang: {id: err_hlsl_rootsig_repeat_param, message: "'b register'"}
