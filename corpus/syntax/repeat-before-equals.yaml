about: A repeated parameter is refused before its equals sign is looked for.
source: CBV(b0, space=1, space)
expect:
  dxc: {id: dxc-repeated-parameter, message: "'space'"}
  clang: {id: err_hlsl_rootsig_repeat_param, message: "'space'"}
