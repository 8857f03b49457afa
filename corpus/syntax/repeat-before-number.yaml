about: clang refuses a repeated register before it reads the number.
source: CBV(b0, b09)
expect:
  dxc: {id: dxc-repeated-parameter, message: "'shader register'"}
  clang: {id: err_hlsl_rootsig_repeat_param, message: "'b register'"}
